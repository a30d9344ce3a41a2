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
clue-prints-extra = La línea { $line } imprime un texto que no está en la respuesta.
clue-redirects = La línea { $line } redirige la entrada o la salida estándar a un archivo.
clue-word = `{ $name }` está en la línea { $line }.
clue-too-deep = Pero lo que se ha agotado aquí es la pila de llamadas, no un array.
clue-python-wraps = En Python, el índice -1 no da error: lleva a la última fila o columna.
progress-diagnosing = hay un fallo; buscando su causa

## A fix

fix-written = El programa corregido está en { $file }
fix-second-heading = Un segundo error

## An input that breaks the judge's format

valid-yes = Entrada válida: { $cases } { $cases ->
        [one] caso
       *[other] casos
    }
valid-no = Entrada no válida: { $faults } { $faults ->
        [one] error
       *[other] errores
    }
