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

## One wrong answer

robot-commands = Órdenes: { $commands }

## The parts of a report

sanitizer-says = Un detector de errores de memoria (sanitizer) informa: { $text }
runtime-says = El mensaje de error es: { $text }

## Grading a class

solves-other-puzzle = Este programa resuelve el problema `{ $puzzle }`. Comprueba que no te has equivocado de archivo o de problema.

## A named mistake, and why we think so

claim-certain = { $id }: { $mistake }

## Drawings

legend-trail = recorrido del caminante
legend-shortest-path = un camino más corto
legend-walker-way = recorrido del caminante
legend-box-way = recorrido de la caja
legend-robot-way = recorrido del robot
