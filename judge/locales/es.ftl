### Español. Traducido por un modelo de lenguaje; las correcciones son bienvenidas.

## The parts of a report

to-repeat = Para repetir: { $command }
clue-key-is-whole = Pero `{ $name }`, en la línea { $line }, ya guarda algo más que la casilla. Revisa dónde lo marcas y dónde lo consultas.
clue-marks-too-much = Pero `{ $name }` ya guarda algo más que la casilla. La línea { $line } marca varios estados antes de que la búsqueda llegue a ellos.
clue-visits-have-heading = Pero tu tabla de visitas guarda algo más que la casilla, así que la causa puede ser otra. Comprueba que se puede dar media vuelta.
clue-plain-queue = `{ $name }`, en la línea { $line }, es una cola normal, y cada estado entra una sola vez. Así gana la primera ruta que llega, no la mejor.
clue-early-marks = La línea { $line } marca el estado en `{ $name }` al meterlo en la cola. Así se descarta una ruta mejor que llegue después.
clue-early-goal-test = La línea { $line } termina la búsqueda con la primera ruta que llega a la meta. En la cola puede quedar otra mejor.
clue-summed-costs = La línea { $line } ordena los estados de `{ $name }` por una suma.
clue-uneven-moves = La línea { $line } puede sumar más de 1, pero `{ $name }` es una cola normal.
clue-break-at-seen = En la línea { $line }, un punto marcado en `{ $name }` provoca un `break`.
clue-late-marks = La línea { $line } marca el estado en `{ $name }` solo al sacarlo de la cola. Hasta entonces puede entrar muchas veces.
clue-never-reset = `{ $name }`, en la línea { $line }, se conserva de un caso a otro, y nunca se vacía.
clue-prints-in-search = La línea { $line } escribe durante la búsqueda.
clue-redirects = La línea { $line } redirige la entrada o la salida estándar a un archivo.
clue-word = `{ $name }` está en la línea { $line }.
clue-python-wraps = En Python, el índice -1 no da error: lleva a la última fila o columna.
progress-building = compilando
progress-testing = ejecutando las pruebas
progress-diagnosing = hay un fallo; buscando su causa
progress-shrinking = hay un fallo; reduciendo el caso
progress-editing = probando cambios pequeños: { $done } de { $edits }
progress-proving = hay un posible arreglo; probándolo con casos nuevos

## A fix

fix-written = El programa corregido está en { $file }
fix-second-heading = Un segundo error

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
feedback-constant = Esas pruebas no puntúan, porque también se superan escribiendo siempre la misma respuesta.
feedback-form-penalty = Ese fallo de formato resta un { $percent } %.
feedback-no-mark = Esta entrega aún no tiene nota. El 0 es solo provisional. Pide a tu profesor que la revise.
feedback-first-test = La primera prueba que falla es `{ $test }`.
feedback-example = Un ejemplo pequeño
feedback-example-about = Esta entrada no está en ninguna de las pruebas. Tu programa también falla con ella.
feedback-no-example = No podemos mostrar un ejemplo, porque las pruebas son secretas.
feedback-example-files = La entrada está en { $input } y su dibujo en { $picture }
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

## An input that breaks the judge's format

valid-yes = Entrada válida: { $cases } { $cases ->
        [one] caso
       *[other] casos
    }
valid-no = Entrada no válida: { $faults } { $faults ->
        [one] error
       *[other] errores
    }
