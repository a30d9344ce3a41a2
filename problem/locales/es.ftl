### Español. Traducido por un modelo de lenguaje; las correcciones son bienvenidas.

## An output as a whole

output-has-more = La salida sigue después del final de la respuesta: la línea { $line } tiene { $found }.
output-spacing = Las palabras son correctas, pero los espacios o los saltos de línea difieren, primero en la línea { $line }.
validator-rejects = El validador del problema rechaza la salida.
validator-says = Dice: { $text }
time-limit-measured = el límite de tiempo es de { $seconds } s, medido aquí con los envíos aceptados; `--time-limit` lo fija

## The parts of a report

fails-test = Tu programa falla en la prueba `{ $test }`.
output-differs = La línea { $line } de la salida tiene { $found } donde se espera { $expected }.
output-ends-early = La salida termina demasiado pronto. La línea { $line } de la respuesta sigue con { $expected }.
