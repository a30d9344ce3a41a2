### Español. Traducido por un modelo de lenguaje; las correcciones son bienvenidas.

## Words

verbatim = { $text }
list-separator = { ", " }
thousands-separator = { " " }
place = la fila { $row }, columna { $column }

## Verdicts

accepted = Aceptado: { $cases } { $cases ->
        [one] caso
       *[other] casos
    }
passed = Ningún fallo: ha superado { $cases } casos.
passed-usage = La ejecución más lenta tardó { $seconds } s de CPU. La memoria máxima fue de { $megabytes } MB.
compile-error = Error de compilación:
ended-with-status = Error de ejecución: el programa terminó con el código de salida { $status }.
ended-with-crash = Error de ejecución: el sistema detuvo el programa con { $signal }.
ended-with-time-out = Límite de tiempo superado: el programa usó más de { $seconds } s de CPU.
ended-waiting = Límite de tiempo superado: el programa esperó más de { $seconds } s.
ended-out-of-memory = Límite de memoria superado: el programa ocupó más de { $megabytes } MB.
ended-with-flood = Límite de salida superado: el programa escribió más de { $megabytes } MiB.
denied-read = El programa intentó leer `{ $path }`. No se le permitió: solo puede leer sus propios archivos.
denied-write = El programa intentó escribir o modificar `{ $path }`. No se le permitió: solo puede escribir archivos normales en su propia carpeta.
denied-some-file = El programa intentó usar un archivo que no es suyo. Se le denegó.
denied-connection = El programa intentó abrir una conexión. No se le permitió: no puede usar la red ni los sockets de otros programas.
denied-other-process = El programa intentó enviar una señal a otro proceso o depurarlo. No se le permitió.
denied-detach = El programa intentó dejar un proceso en marcha por su cuenta. No se le permitió.
denied-processes = El programa llegó a tener más de { $limit } procesos e hilos a la vez, así que se detuvo.
denied-files = El programa creó más de { $limit } archivos, así que se detuvo.
denied-megabytes = El programa escribió más de { $megabytes } MB en archivos, así que se detuvo.
denied-unknown = El programa dice que se le denegó un permiso. Solo puede usar sus propios archivos, y no tiene acceso a la red.

## An output as a whole

output-may-be-leftover = Si tu programa acierta ese caso por separado, la causa está en un caso anterior. Reinicia todos los arrays y colas entre un caso y otro.

## One wrong answer

robot-commands = Órdenes: { $commands }

## The parts of a report

bug-heading = Problema { $number } de { $bugs }
fix-one-at-a-time = Corrige un problema y repite la prueba.
input-unread = Tu programa nunca leyó la entrada estándar.
input = Entrada:
input-in-file = La entrada tiene { $lines } líneas. Está en { $file }
expected-output = Salida esperada:
actual-output = Salida obtenida:
standard-error = Últimas líneas de la salida de error:
nothing = (nada)
more-lines = (y { $lines } { $lines ->
        [one] línea
       *[other] líneas
    } más)
sanitizer-says = Un detector de errores de memoria (sanitizer) informa: { $text }
runtime-says = El mensaje de error es: { $text }
too-deep = Las llamadas son más profundas de lo que permite la pila. Comprueba que la recursión termina, o usa un bucle.
progress-building = compilando
progress-testing = ejecutando las pruebas
progress-shrinking = hay un fallo; reduciendo el caso

## Drawings

legend-trail = recorrido del caminante
legend-shortest-path = un camino más corto
legend-walker-way = recorrido del caminante
legend-box-way = recorrido de la caja
legend-robot-way = recorrido del robot

## Mistakes in any puzzle

memory-error = tu programa se sale de un array, o usa memoria que no es suya.
    .advice = Comprueba cada índice antes de usarlo. Comprueba el tamaño de cada array.

## What a table of seen states lacks

clue-lacks-walker = `{ $name }`, en la línea { $line }, guarda la casilla de la caja, pero no la del caminante.
clue-lacks-heading = `{ $name }`, en la línea { $line }, guarda el punto del robot, pero no su dirección.
