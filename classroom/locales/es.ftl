### Español. Traducido por un modelo de lenguaje; las correcciones son bienvenidas.

## Grading a class

feedback-result = Resultado de { $name }
feedback-verdict = { $verdict ->
        [accepted] Aceptado.
        [wrong-answer] Respuesta incorrecta.
        [presentation-error] Error de presentación.
        [time-limit] Límite de tiempo superado.
        [memory-limit] Límite de memoria superado.
        [output-limit] Límite de salida superado.
        [crash] Error de ejecución.
        [compile-error] Tu programa no compila.
        [no-source] No encontramos ningún programa que probar.
       *[other] Tu programa no se probó. No es culpa tuya.
    }
feedback-passed = Superó { $passed } de { $tests } pruebas.
feedback-score = La nota es { $score } sobre { $maximum }.
feedback-points = Los grupos del problema le dan { $points } puntos.
feedback-constant = Esas pruebas no puntúan, porque también se superan escribiendo siempre la misma respuesta.
feedback-form-penalty = Ese fallo de formato resta un { $percent } %.
feedback-no-mark = Esta entrega aún no tiene nota. El 0 es solo provisional. Pide a tu profesor que la revise.
feedback-first-test = La primera prueba que falla es `{ $test }`.
feedback-example = Un ejemplo pequeño
feedback-example-about = Esta entrada no está en ninguna prueba. Tu programa también falla en ella. Los casos que se cuentan abajo son casos pequeños nuestros, no las pruebas.
feedback-sample-about = Este es uno de los ejemplos.
feedback-no-example = No podemos mostrar un ejemplo, porque las pruebas son secretas.
feedback-example-files = La entrada está en { $input } y su dibujo en { $picture }
feedback-example-file = La entrada está en { $input }
feedback-never-ended = No terminó en ninguna de las pruebas que hicimos, ni siquiera en las más pequeñas.
class-no-source = Ninguno de estos archivos es código fuente: { $files }. Se admite { $languages }.
class-no-file = No hay ningún archivo.
class-other-archive = No podemos abrir el archivo comprimido { $file }. Solo abrimos los zip.
class-notebook = El archivo { $file } es un cuaderno. Hay que exportarlo como `.py`.
class-two-extensions = El archivo { $file } parece código fuente, pero su última extensión no es la de un lenguaje.
class-default-team = Moodle junta en este equipo a todos los que no tienen grupo, así que no sabemos de quién es la entrega.
class-only-form = Todas las respuestas que comprobamos son correctas. Solo falla el formato de la entrada o de la salida.
class-several-sources = Hay varios archivos fuente donde podría empezar el programa: { $files }
class-empty-file = El archivo { $file } está vacío.
class-unreadable = No se puede leer el archivo { $file }: { $cause }
class-path-leaves = Un zip tiene una ruta que sale de su carpeta: { $file }
class-too-nested = Hay más de { $zips } zips, unos dentro de otros.
class-too-large = Los archivos fuente y los zips superan el límite de { $megabytes } MB o de { $files } archivos.
class-interrupted = La corrección se detuvo antes de que esta entrega tuviera su resultado.
