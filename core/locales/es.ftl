### Español. Traducido por un modelo de lenguaje; las correcciones son bienvenidas.

## Words

language-name = Español
verbatim = { $text }
labelled = { $label }: { $text }
list-separator = { ", " }
thousands-separator = { " " }
north = norte
east = este
south = sur
west = oeste
place = la fila { $row }, columna { $column }

## Verdicts

accepted = Aceptado: { $cases } { $cases ->
        [one] caso
       *[other] casos
    }
passed = Ningún fallo: ha superado { $cases } casos.
passed-usage = La ejecución más lenta tardó { $seconds } s de CPU. La memoria máxima fue de { $megabytes } MB.
compile-error = Error de compilación:
wrong-answer = Respuesta incorrecta en el caso { $case }.
expected-and-found = La respuesta correcta es `{ $expected }`, pero tu programa escribe { $found }.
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
denied-include = Al compilador se le denegó un archivo. Solo puede leer los archivos entregados y los del sistema.

## An output as a whole

output-empty = Respuesta incorrecta: la salida está vacía.
output-ends = Respuesta incorrecta: la salida termina tras { $answers } { $answers ->
        [one] respuesta
       *[other] respuestas
    }. El caso { $case } no tiene respuesta.
output-goes-on = Respuesta incorrecta: la entrada tiene { $cases } { $cases ->
        [one] caso
       *[other] casos
    }, pero la salida sigue con { $word }.
output-cut-off =
    La salida está incompleta. La entrada tiene { $cases } casos, pero la salida solo tiene { $answers } respuestas completas.
    Comprueba que la has copiado entera. Si es así, tu programa se detuvo en el caso { $case } o poco después.
output-crashed =
    La salida se corta con un mensaje de error. Tiene las respuestas de { $answers } de los { $cases } casos.
    Ejecuta tu programa con el caso { $case }. Si funciona, prueba los siguientes: al fallar se pueden perder respuestas que aún no se habían escrito.
output-empty-cause = Eso pasa si el programa falla, se queda colgado o escribe en un archivo. Ejecútalo solo con el primer caso.
output-lacks-start = Puede que falte el principio de la salida. Sus { $answers } respuestas encajan con los últimos de los { $cases } casos. La consola solo guarda las últimas líneas.
output-has-prompt = Esta línea parece de la consola, no de tu programa: { $line }. Quita esas líneas y prueba otra vez.
output-has-input = La salida contiene la entrada. La consola muestra lo que pegas en ella. Si es tu programa el que escribe la entrada, quita esa parte.
output-to-a-file = Para obtener solo la salida, y entera, usa archivos: `./programa < entrada.txt > salida.txt`
output-no-line-ends = Faltan los saltos de línea, así que las respuestas salen pegadas. Escribe un salto de línea tras cada respuesta.
output-one-for-luogu = Un programa para Luogu solo tiene que leer un caso. Si es el tuyo, pruébalo caso por caso.
output-may-be-leftover = Si tu programa acierta ese caso por separado, la causa está en un caso anterior. Reinicia todos los arrays y colas entre un caso y otro.
output-has-one-answer =
    La salida está incompleta. La entrada tiene { $cases } casos, pero la salida solo tiene una respuesta.
    Comprueba que la has copiado entera. Si es así, comprueba que tu programa lee los casos en un bucle.
output-is-input = Esto es la entrada, no una salida. Ejecuta tu programa con ella y usa lo que escriba.
output-of-other-puzzle = Esto parece una salida del problema `{ $puzzle }`. Comprueba que has elegido el problema correcto.
output-has-footer = La salida termina con un mensaje de tu editor: { $line }. Quita ese mensaje y prueba otra vez.
output-has-zero-bytes = La salida tiene bytes nulos entre las letras, como en UTF-16. Guárdala como UTF-8 y prueba otra vez.

layout-warning = Aviso: para un juez estricto, esto es un error de presentación. { $fault }
layout-error = Error de presentación. { $fault }
layout-blank = Sobra un espacio en la línea { $line }, columna { $column } de la salida.
layout-empty-line = Sobra una línea vacía en la línea { $line }, columna { $column } de la salida.
layout-no-line-end = Falta un salto de línea en la línea { $line }, columna { $column } de la salida.
layout-no-empty-line = Falta una línea vacía en la línea { $line }, columna { $column } de la salida. Va una tras cada respuesta, también tras la última.
layout-no-final-newline = Falta un salto de línea al final de la salida, en la línea { $line }, columna { $column }.
layout-title-gap = Debe haber un solo espacio tras `Maze`, en la línea { $line }, columna { $column } de la salida.

## One wrong answer

maze-one-s = El juez lo escribe con una sola S.
maze-zero = Si no hay pasos de más, escribe `IGUAL`.
maze-capitals = El juez pide mayúsculas.
maze-no-answer = La respuesta debe ser `IGUAL`, `INF`, `IMPOSIBLE` o un número.
maze-door-blocked = Hay una pared encima de la puerta, así que ningún camino llega a la copa.
maze-no-path = Ningún camino llega a la copa.
maze-counts = El caminante da { $walked } { $walked ->
        [one] paso
       *[other] pasos
    }. El camino más corto tiene { $shortest }.
maze-walker-fails = El caminante vuelve a la puerta tras { $walked } pasos. El camino más corto tiene { $shortest }.

push-title = Aquí debe ir la línea `Maze #{ $number }`, pero tu programa escribe { $found }.
push-no-answer = No hay respuesta después de `Maze #{ $number }`.
push-misspelt = Tu programa escribe { $found }. El juez pide `Impossible.`, con el punto.
push-has-route = Tu programa escribe { $found }, pero sí hay una ruta.
push-best-route = Una ruta óptima es { $route }.
push-misses-target = La ruta deja la caja en { $load }. El destino está en { $target }.
push-more-pushes = La ruta es válida, pero usa { $made } empujones. La óptima solo usa { $needed }.
push-more-walks = La ruta tiene el mínimo de empujones, pero da { $made } { $made ->
        [one] paso
       *[other] pasos
    }. La ruta óptima solo necesita { $needed } { $needed ->
        [one] paso
       *[other] pasos
    }.
push-not-canonical =
    Esta ruta es óptima, pero no es la canónica, { $route }.
    En caso de empate, compara los empujones en el orden N, S, W, E. Luego compara los pasos en el orden n, s, w, e.
move-unknown = El movimiento { $number } es { $letter }. Un movimiento es una letra de `nswe` o de `NSWE`.
move-into-box = El movimiento { $number } ({ $letter }) choca con la caja. Un empujón se escribe con mayúscula.
move-into-rock = El movimiento { $number } ({ $letter }) choca con una roca.
move-off-grid = El movimiento { $number } ({ $letter }) sale del mapa.
move-box-into-rock = El movimiento { $number } ({ $letter }) empuja la caja contra una roca.
move-box-off-grid = El movimiento { $number } ({ $letter }) saca la caja del mapa.
move-past-box = El movimiento { $number } ({ $letter }) empuja hacia el { $way }, pero la caja está al { $side } del caminante.
move-from-afar = El movimiento { $number } ({ $letter }) empuja una caja que no está junto al caminante.
move-places = El caminante está en { $walker }. La caja está en { $load }.

robot-no-answer = La respuesta debe ser un número entero de segundos, o `-1`.
robot-too-quick = Ninguna ruta válida es tan rápida.
robot-best-route = Una ruta óptima es esta: { $commands }
robot-commands = Órdenes: { $commands }
robot-start-is-goal = El robot ya empieza en la meta.
robot-start-does-not-fit = El robot no cabe en su posición inicial.
robot-goal-does-not-fit = El robot no cabe en la meta. Necesita cuatro casillas libres.
robot-no-way = Ningún camino a la meta es lo bastante ancho para el robot.
command-left = izquierda
command-right = derecha
command-go = avanza { $points }

## The parts of a report

bug-heading = Problema { $number } de { $bugs }
fix-one-at-a-time = Corrige un problema y repite la prueba.
fails-sample = Tu programa falla con el ejemplo del enunciado.
input-unread = Tu programa nunca leyó la entrada estándar.
took-luogu = Tu programa se probó con el formato de Luogu, con un caso por ejecución. Para el formato de UVa, añade `--dialect uva`.
note-blocked-door =
    Tu programa solo falla cuando la puerta está en una esquina o bajo una pared.
    El enunciado lo permite, pero puede que los casos del juez no tengan una puerta así.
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
to-repeat = Para repetir: { $command }
sanitizer-says = Un detector de errores de memoria (sanitizer) informa: { $text }
runtime-says = El mensaje de error es: { $text }
source-line = { "  " }línea { $line } | { $code }
clue-lacks-walker = `{ $name }`, en la línea { $line }, guarda la casilla de la caja, pero no la del caminante.
clue-lacks-heading = `{ $name }`, en la línea { $line }, guarda el punto del robot, pero no su dirección.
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
hidden-module = El archivo `{ $module }.py`, junto a tu programa, tapa el módulo `{ $module }` de Python. Cámbiale el nombre.
huge-array = Hay un array demasiado grande. Multiplica sus dimensiones y compara el resultado con el límite de memoria.
stopped-early = La prueba se interrumpió antes de buscar la causa.
python-2 = Esto es Python 2, pero la prueba usa Python 3. Escribe `print(x)` en vez de `print x`, `input` en vez de `raw_input` y `range` en vez de `xrange`.
windows-name = `{ $name }` solo existe en Windows. Escribe `{ $portable }` en su lugar.
windows-header = `{ $name }` solo existe en Windows. Quita ese `#include` y las llamadas que lo necesitan.
windows-call = `{ $name }` solo existe en Windows. Quita esa llamada.

progress-building = compilando
progress-testing = ejecutando las pruebas
progress-diagnosing = hay un fallo; buscando su causa
progress-shrinking = hay un fallo; reduciendo el caso
progress-editing = probando cambios pequeños: { $done } de { $edits }
progress-proving = hay un posible arreglo; probándolo con casos nuevos

## A fix

fix-passed = { $changes ->
        [one] Con este cambio el programa superó { $cases } casos.
       *[other] Con estos cambios el programa superó { $cases } casos.
    }
fix-hint = { $changes ->
        [one] Revisa esta parte. Con un cambio aquí, el programa superó { $cases } casos.
       *[other] Revisa estas partes. Con unos cambios aquí, el programa superó { $cases } casos.
    }
fix-written = El programa corregido está en { $file }
fix-not-found = No encontramos ningún cambio con el que el programa pase.
fix-stopped = La búsqueda terminó antes de encontrar una corrección. Con `--search-time` tendrá más tiempo.
fix-partial = Un cambio aquí corrige un error, pero queda otro. Lo verás más abajo.
fix-second-heading = Un segundo error
fix-second-bug = { $changes ->
        [one] El cambio de la línea { $lines } arregla la entrada anterior. Solo con ese cambio, el programa sigue fallando:
       *[other] Los cambios de las líneas { $lines } arreglan la entrada anterior. Solo con esos cambios, el programa sigue fallando:
    }
fix-warning = El compilador avisa sobre la línea { $line }: { $text }
fix-other-language = `fix` solo sabe modificar C, C++, Java y Python, así que no buscó la línea del error.
fix-risky =
    No se probó ningún cambio. La línea { $line } podría escribir un archivo o ejecutar un comando, y este sistema no puede aislar un cambio que la active.
    Quita esa línea, o añade `--unconfined` si aceptas el riesgo.
fix-denied = No se probó ningún cambio. Los cambios se ejecutan aislados, y tu programa necesita más permisos. Con `--unconfined` tendrán todos los tuyos.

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
solves-other-puzzle = Este programa resuelve el problema `{ $puzzle }`. Comprueba que no te has equivocado de archivo o de problema.
class-several-sources = Hay varios archivos fuente donde podría empezar el programa: { $files }
class-empty-file = El archivo { $file } está vacío.
class-unreadable = No se puede leer el archivo { $file }: { $cause }
class-path-leaves = Un zip tiene una ruta que sale de su carpeta: { $file }
class-too-nested = Hay más de { $zips } zips, unos dentro de otros.
class-too-large = Los archivos fuente y los zips superan el límite de { $megabytes } MB o de { $files } archivos.
class-interrupted = La corrección se detuvo antes de que esta entrega tuviera su resultado.

## A named mistake, and why we think so

claim-certain = { $id }: { $mistake }
claim-suspect = { $id } (solo es una sospecha): { $mistake }
grounds-exact = Lo comparamos con un programa que tiene este error. Los dos responden lo mismo en los { $cases } casos, y fallan en { $wrong }.
grounds-possible = Falló en { $wrong } de { $cases } casos, y este error explicaría todos esos fallos.
grounds-pair = Los { $cases } resultados se explican con dos errores a la vez. Este interviene en { $wrong }.
grounds-too-few-errors = Esto explicaría sus { $wrong } respuestas incorrectas. Pero algunas respuestas correctas no encajan.
grounds-part = Esto explicaría { $explained } de sus { $wrong } respuestas incorrectas.
grounds-mostly-large = Acierta en todos los mapas con lados menores que { $side }. Falló en { $wrong } de { $larger } mapas más grandes.
grounds-wraps = Falló en { $wrong } { $wrong ->
        [one] caso
       *[other] casos
    }. Cada diferencia es un múltiplo de { $size }.
grounds-squares = Acierta en los { $squares } mapas cuadrados que probamos. Falló en { $wrong } de los otros { $others }.
grounds-miswritten = Escribe { $wrote } donde el juez pide { $should }.
grounds-among-other-text = La salida tiene respuestas correctas, pero también tiene otro texto.
grounds-more-words = Siempre escribe más palabras de las que tiene la respuesta.
grounds-only-first = Le dimos { $cases } casos y solo respondió al primero.
grounds-own-files = Solo da sus respuestas cuando puede usar { $files }.
grounds-no-output = No escribió nada en la salida estándar.
grounds-status = Escribe todas sus respuestas. Luego termina con el código de salida { $status }.
grounds-right-alone = Acierta estos casos por separado, pero falla cuando vienen seguidos.
grounds-differs = Lo ejecutamos otra vez con la misma entrada y el resultado cambió.
grounds-trades-pushes = Falló en { $wrong } { $wrong ->
        [one] caso
       *[other] casos
    }. Cada ruta incorrecta es válida, pero empuja de más para ahorrar muchos pasos.
growth-small-is-right = Acierta en los mapas más pequeños.
growth-slow = Necesita { $seconds } s para un mapa vacío de { $side }x{ $side }.
growth-time = Necesita mucho más tiempo para un mapa vacío de { $side }x{ $side }, así que lo detuvimos.
growth-memory = Se queda sin memoria con un mapa vacío de { $side }x{ $side }.

limit-width = Acierta hasta un ancho de { $right }. Falla a partir de { $wrong }.
limit-height = Acierta hasta un alto de { $right }. Falla a partir de { $wrong }.
limit-side = Acierta en mapas con lados de hasta { $right }. Falla a partir de { $wrong }.
limit-walk = Acierta en recorridos de hasta { $right } pasos. Falla a partir de { $wrong }.
limit-path = Acierta en caminos mínimos de hasta { $right } pasos. Falla a partir de { $wrong }.
limit-searched = Acierta cuando el BFS visita hasta unos { $right } estados. Falla con unos { $wrong }.
limit-queue = Acierta cuando la cola tiene hasta unas { $right } casillas. Falla con unas { $wrong }.
limit-letters = Acierta en rutas de hasta { $right } letras. Falla a partir de { $wrong }.
limit-pushes = Acierta en rutas de hasta { $right } empujones. Falla a partir de { $wrong }.
limit-walk-between = Acierta con hasta { $right } pasos entre dos empujones. Falla con { $wrong }.
limit-floor = Acierta en mapas con hasta { $right } casillas libres. Falla con { $wrong }.
limit-answer = Acierta con respuestas de hasta { $right }. Falla a partir de { $wrong }.

detail-turn-costs = Suma { $right } por girar a la derecha, { $left } por girar a la izquierda y { $back } por dar media vuelta.
detail-fatal-visit = Se detiene al pasar por { $visit }.ª vez por una casilla.
detail-cap-area = Se detiene tras unos ancho × alto pasos.
detail-cap-inner-area = Se detiene tras unos (ancho - 2) × (alto - 2) pasos.
detail-cap-floor = Se detiene tras dar más o menos un paso por cada casilla libre.
detail-free-first-turn = No cuenta los giros anteriores al primer avance.
detail-always-faces = Siempre empieza mirando al { $way }.
detail-misreads = Cuando la entrada dice { $given }, empieza mirando al { $read }.
detail-borders = Usa estos bordes: { $sides }.

## Wrong answers with no name

no-known-mistake = No se parece a ningún error conocido. Tu programa falló en { $wrong } de { $cases } casos.
always-crash = Todos los fallos son errores de ejecución.
always-time-out = Cuando falla, es porque tarda demasiado.
always-out-of-memory = Cuando falla, es porque se queda sin memoria.
always-no-answer = Cuando falla, no escribe ninguna respuesta.
always-gives-up = Cuando falla, siempre escribe { $word }.
always-route-where-none = Cuando falla, es porque encuentra una ruta donde no la hay.
always-negative = Cuando falla, siempre da un número negativo.
always-too-high = Cuando falla, siempre da un número mayor que el correcto.
always-higher-by = Cada respuesta incorrecta se pasa exactamente en { $error }.
always-lower-by = Cada respuesta incorrecta se queda corta exactamente en { $error }.
always-too-low = Cuando falla, siempre da un número menor que el correcto.
always-too-good = Cuando falla, da un número menor que el correcto o encuentra una ruta donde no la hay.
always-illegal-move = Todas las rutas incorrectas tienen algún movimiento no válido.
always-misses-target = Ninguna ruta incorrecta llega al destino.
always-too-many-pushes = Todas las rutas incorrectas tienen empujones de más.
always-too-many-walks = Todas las rutas incorrectas tienen pasos de más.
only-no-route = Solo falla cuando no hay ruta.
only-not-square = Solo falla en mapas que no son cuadrados.
only-blocked-door = Solo falla cuando la puerta está en una esquina o bajo una pared.
only-trophy-at-door = Solo falla cuando la copa está justo tras la puerta.
only-turning-back = Solo falla cuando el caminante tiene que dar media vuelta.
only-walking = Solo falla cuando el caminante tiene que andar sin empujar.
only-open-edge = Solo falla cuando el borde del mapa tiene casillas libres.
only-turning = Solo falla cuando el robot tiene que girar.
only-turning-round = Solo falla cuando el robot tiene que dar media vuelta.
only-goal-does-not-fit = Solo falla cuando el robot no cabe en la meta.
only-obstacles = Solo falla cuando el mapa tiene algún obstáculo.
only-no-obstacle = Solo falla cuando el mapa no tiene obstáculos.

## Drawings

scene-yours = Tu programa
scene-right = Respuesta correcta
scene-case = Caso { $number }
scene-walker-counts = Tu programa cuenta { $steps } { $steps ->
        [one] paso
       *[other] pasos
    }.
scene-walker-gives-up = Tu programa se detiene tras { $steps } { $steps ->
        [one] paso
       *[other] pasos
    }.
scene-path-has = Según tu programa, el camino más corto tiene { $steps } { $steps ->
        [one] paso
       *[other] pasos
    }.
scene-no-push = No se puede empujar la caja hasta el destino.
scene-push-counts = { $pushes } { $pushes ->
        [one] empujón
       *[other] empujones
    }, { $walks } { $walks ->
        [one] paso
       *[other] pasos
    }
scene-illegal-move = el movimiento { $number } no es válido
scene-seconds = { $seconds } { $seconds ->
        [one] segundo
       *[other] segundos
    }
frame-start = inicio
frame-after = tras { $letters }
frame-illegal = { $letter } no es válido
legend-blocked = pared
legend-door = puerta
legend-trophy = copa
legend-trail = recorrido del caminante
legend-several-ways = sale de esta casilla en varias direcciones
legend-shortest-path = un camino más corto
legend-its-path = el camino más corto según tu programa
legend-counted-turn = aquí cuenta un giro como paso
legend-gives-up = se detiene aquí
legend-walker = caminante
legend-box = caja
legend-target = destino
legend-walker-way = recorrido del caminante
legend-box-way = recorrido de la caja
legend-frame-steps = los pasos del caminante desde el dibujo anterior
legend-illegal-move = aquí empieza el movimiento no válido
legend-start = inicio, mirando al { $way }
legend-goal = meta
legend-robot-way = recorrido del robot
legend-does-not-fit = el robot no cabe
legend-move-ends = fin de un avance
legend-turns = giro
step-walk = { $letter }: camina al { $way }
step-push = { $letter }: empuja al { $way }
own-route-right = Tu respuesta es correcta.
own-route-wrong = Tu respuesta es incorrecta.
rule-maze = La pared exterior debe quedar entera. La puerta está en su fila sur, y la copa está dentro.
rule-push = El caminante, la caja y el destino necesitan cada uno su propia casilla.
rule-robot = El robot necesita cuatro casillas libres alrededor de su inicio. La meta no puede estar en el borde.

## Mistakes in any puzzle

fixed-file = tu programa lee o escribe un archivo en vez de usar la consola.
    .advice = El juez usa la entrada y la salida estándar. Quita el código que abre el archivo.
extra-output = tu programa escribe algo más que las respuestas.
    .advice = Escribe una respuesta por caso y nada más. Quita los mensajes al usuario y las líneas de depuración.
one-case-only = tu programa termina tras el primer caso.
    .advice = La entrada trae varios casos. Léelos en un bucle, así:
        { $puzzle ->
            [maze] { "    " }while (cin >> ancho >> alto) {"{"} ... {"}"}
           *[other] { "    " }while (cin >> filas >> columnas && filas > 0) {"{"} ... {"}"}
        }
spelling = tu programa escribe mal una palabra de la salida.
    .advice = El juez compara cada letra. Copia las palabras del enunciado.
case-number = tu programa escribe mal el número de un caso.
    .advice = El primer caso es `Maze #1`. Suma 1 tras cada caso, también tras `Impossible.`
exit-status = tu programa termina con un código de salida distinto de 0.
    .advice =
        Para un juez esto es un error de ejecución (RTE), aunque las respuestas sean correctas.
        En C y C++, escribe `int main` y termínalo con `return 0;`.
        En otros lenguajes, sal del bucle cuando acabe la entrada, sin una excepción.
leftover-state = a tu programa le afecta el caso anterior.
    .advice =
        Reinicia cada array, cola y contador al empezar cada caso. Lee cada caso hasta el final.
        Si ya reinicias un array, comprueba que lo reinicias entero.
flaky = tu programa da salidas distintas con la misma entrada.
    .advice = Busca una variable o un array que se lea antes de recibir un valor.
memory-error = tu programa se sale de un array, o usa memoria que no es suya.
    .advice = Comprueba cada índice antes de usarlo. Comprueba el tamaño de cada array.
too-slow = tu programa necesita demasiado tiempo o memoria en mapas grandes.
    .advice = Usa un recorrido en anchura (BFS) con un array de visitados. Marca un estado como visitado al meterlo en la cola.
sides-swapped = tu programa confunde filas y columnas en algún sitio.
    .advice =
        Revisa tres cosas: la lectura de las dos dimensiones, cada comprobación de límites y el tamaño de cada array.
        { $puzzle ->
            [maze] La entrada da primero el ancho y luego el alto.
           *[other] La entrada da primero el número de filas y luego el de columnas.
        }
too-small = tu programa se queda sin espacio en los casos grandes.
    .advice = Comprueba el tamaño de cada array y cada cola, y cada tope de un bucle o de una profundidad.
        { $puzzle ->
            [maze] Un laberinto puede tener 300 × 300 casillas.
            [push] Un mapa puede tener 20 × 20 casillas, y una ruta puede tener miles de letras.
           *[robot] Un mapa puede tener 51 × 51 puntos, con 4 direcciones en cada punto.
        }
small-counter = tu programa guarda un contador en un tipo demasiado pequeño.
    .advice = Usa `int` para las distancias y los pasos. `char` y `short` se desbordan.

## Mistakes in the maze

left-hand = tu programa sigue la pared con la mano izquierda.
    .advice =
        Prueba primero a la derecha, luego de frente, luego a la izquierda y luego atrás. Si miras al norte, la derecha es el este.
        Comprueba el orden de tu tabla de direcciones y el sentido en que giras por ella.
counts-turns = tu programa cuenta los giros como pasos.
    .advice = Cuenta un paso solo cuando el caminante pasa a otra casilla. Girar no cuesta nada.
revisit-is-inf = tu programa escribe `INF` cuando el caminante vuelve a una casilla.
    .advice = El caminante puede pasar cuatro veces por una casilla. Escribe `INF` solo cuando vuelva a la puerta.
walk-cut-short = tu programa abandona si el recorrido es largo.
    .advice = Un recorrido puede tener más pasos que casillas tiene el laberinto. Detente solo en la copa o en la puerta.
trophy-from-beside = tu programa alcanza la copa desde una casilla vecina.
    .advice = El caminante sigue su pared aunque la copa esté cerca. Tiene que pisar la casilla de la copa.
diagonal-path = tu programa deja que el camino más corto vaya en diagonal.
    .advice = El BFS solo tiene cuatro movimientos: norte, sur, oeste y este.
inf-for-impossible = tu programa escribe `INF` cuando no hay camino.
    .advice = Haz primero el BFS. Si no llega a la copa, escribe `IMPOSIBLE`.
impossible-for-inf = tu programa escribe `IMPOSIBLE` cuando solo falla el caminante.
    .advice = Si hay un camino pero el caminante vuelve a la puerta, escribe `INF`.
blocked-door = tu programa falla cuando la puerta está en una esquina o bajo una pared.
    .advice = Busca la puerta en todas las columnas. Si tiene una pared encima, escribe `IMPOSIBLE`.

## Mistakes in push

push-from-afar = tu programa empuja desde una casilla que no está junto a la caja.
    .advice = Antes de empujar, el caminante debe estar justo detrás de la caja. Compara la fila y también la columna.
through-box = tu programa atraviesa la caja.
    .advice = Cuando el caminante va al otro lado de la caja, trata la caja como una roca.
leaves-grid = tu programa se sale del mapa.
    .advice = El mapa puede no tener rocas alrededor. Comprueba los límites del caminante y de la caja:
        { "    " }0 <= fila && fila < filas && 0 <= columna && columna < columnas
avoids-edge = tu programa no usa algunas casillas del borde del mapa.
    .advice = La primera y la última fila y columna también pueden estar libres. Revisa cada `<` y `>` al comprobar los límites.
fewest-moves = tu programa busca el mínimo de movimientos, no el mínimo de empujones.
    .advice = Compara dos rutas primero por sus empujones. Compara sus pasos solo si empatan en empujones.
push-weight = tu programa cuenta cada empujón como un número fijo de pasos.
    .advice = Un empujón puede ahorrar más de 800 pasos, así que un peso pequeño no basta. Compara primero los empujones y, solo si empatan, los pasos.
box-cell-without-side = tu programa no encuentra las rutas en las que la caja vuelve a una casilla desde otro lado.
    .advice = Un estado es la casilla de la caja y el lado del caminante. El array de visitados tiene que guardar ambas cosas:
        { "    " }visitado[fila_caja][columna_caja][lado]
walks-not-fewest = tu programa encuentra el mínimo de empujones, pero no el mínimo de pasos.
    .advice =
        Comprueba estas tres cosas:
        - Los pasos se suman a lo largo de toda la ruta.
        - De la cola sale primero el estado con menos empujones y, si hay empate, el de menos pasos.
        - Mientras un estado sigue en la cola, aún se le puede encontrar una ruta mejor. También al destino.

## Mistakes with the robot

headings-mixed = tu programa empieza con el robot mirando en una dirección equivocada.
    .advice =
        Comprueba dónde lees la dirección, y comprueba tu tabla de direcciones.
        El norte va hacia la fila 0. El oeste va hacia la columna 0.
one-cell = tu programa comprueba una casilla, no cuatro.
    .advice = El robot está sobre una esquina. Estas cuatro casillas deben estar libres:
        { "    " }[f-1][c-1]  [f-1][c]  [f][c-1]  [f][c]
jumps = tu programa salta por encima de los obstáculos.
    .advice = Prueba 1, 2 y 3 pasos, en ese orden. Cuando el robot no quepa, deja de probar:
        { "    " }if (!cabe(f, c)) break;
uses-border = tu programa deja que el robot esté en el borde del mapa.
    .advice = El robot solo cabe cuando `0 < f < filas` y `0 < c < columnas`.
quick-u-turn = tu programa hace que el robot dé media vuelta en un segundo.
    .advice = Una orden gira 90 grados. Dar media vuelta cuesta dos segundos.
no-minus-one = tu programa no escribe `-1` cuando no hay ruta.
    .advice = Si la cola se vacía antes de que el robot llegue a la meta, escribe `-1`.
stride-stops-at-seen = tu programa corta un avance en un punto que ya ha visitado.
    .advice = El robot puede pasar por un punto visitado. Solo lo detiene un obstáculo:
        { "    " }if (visitado[f][c][d]) continue;
seen-without-heading = tu programa marca un punto como visitado sin la dirección.
    .advice = Un estado es un punto y una dirección. El array de visitados tiene que guardar ambas cosas:
        { "    " }visitado[fila][columna][direccion]
late-u-turn = tu programa mete un movimiento de dos segundos o más en la cola de un BFS normal.
    .advice = El BFS solo es correcto si todos los movimientos cuestan lo mismo. Mete solo movimientos de un segundo: izquierda, derecha o avanzar.
start-is-goal = tu programa falla cuando el inicio es la meta.
    .advice = Compruébalo antes de la búsqueda. Si el inicio es la meta, escribe `0`.

## An input that cannot be read

read-error = { $line }:{ $column }: caso { $case }: se esperaba { $expected }; se encontró { $found }
read-hint = { "  " }pista: { $hint }
read-no-mark = que falta
read-too-few-rows = ¿tiene el caso menos filas de las que dice su cabecera?
read-input-ends = la entrada termina en mitad de un caso
read-one-mark = una sola `{ $letter }` ({ $name })
read-ellipsis = un editor cambió unos puntos por `…`; vuelve a ponerlos
read-binary = es un archivo binario, o UTF-16 sin BOM
read-not-utf-8 = no es texto en UTF-8
read-commas = los números y las casillas solo se separan con espacios
read-fence = quita las marcas de Markdown que rodean la entrada
read-comment = quita las marcas de comentario de la entrada
read-extra-rows = el caso anterior tiene más filas de las que dice su cabecera, o a este le falta la cabecera
read-cases-after-end = `0 0` termina la entrada; quítalo si después hay más casos
read-text-after-end = lo que sigue a `0 0` no es un caso; quítalo
read-spaces-for-floor = una casilla libre es `.`, no un espacio
read-zero-side = solo `0 0` termina la entrada
read-thin = solo push y robot tienen mapas tan estrechos; ¿es una entrada de uno de ellos?
read-robot-rows = las filas de `0` y `1` son del problema robot
read-no-header = falta la línea con las dimensiones, `{ $header }`
read-ellipsis-lacks = un editor cambió unos puntos por `…`; sin él, a la fila le faltan { $lacking } casillas
read-swapped = la cabecera es `{ $header }`: parece que el ancho y el alto están intercambiados
read-or-mirror = { $swapped }, o es una entrada del problema { $puzzle }
read-width-height = ANCHO ALTO
read-rows-columns = FILAS COLUMNAS
read-side = un lado entre { $min } y el límite, { $max }
read-header = una cabecera `{ $header }`
read-second-number = el segundo número de la cabecera `{ $header }`
read-nothing-after-end = que no hubiera nada tras `0 0`
read-title = la entrada empieza con las dimensiones del primer caso; quita el título que haya antes
read-count = si es el número de casos, quítalo; los dos números de la cabecera van en la misma línea
read-a-case = un caso
read-one-case = un solo caso
read-several = un `Reader` admite varios
read-a-second = otra más
read-second-mark = otra más; la primera está en la fila { $row }
read-cell = una casilla de la fila { $row }, es decir, uno de { $symbols }
read-row = la fila { $row } de { $height }
read-cells = que la fila { $row } tuviera { $width } casillas
read-only = que solo tiene { $cells }
read-row-end = el final de la fila { $row } tras { $width } casillas
read-blank-between = un espacio, porque las casillas de esta línea van separadas
read-one-line = un caso que empieza en la línea de su cabecera debe estar entero en esa línea
read-short = la fila es demasiado corta
read-long = la fila es demasiado larga
read-end = el final de la entrada
read-line-end = el final de la línea
read-blank = un espacio
read-byte = el byte { $byte }
read-outside = el punto está fuera del mapa
read-after-heading = el final de la línea tras la dirección
read-heading = una dirección: `north`, `south`, `west`, `east` o su inicial
read-too-many-rows = ¿tiene el mapa más filas de las que dice su cabecera?
read-coordinate = { $name }, de 0 a { $max }
read-word-then = `{ $word }` seguido de { $after }
read-start-row = la fila del inicio
read-start-column = la columna del inicio
read-goal-row = la fila de la meta
read-goal-column = la columna de la meta
read-push-marks = `S` y `B` son del problema push
read-trophy-inside = la copa dentro del laberinto
read-trophy-in-wall = en la pared exterior
read-open-edges = solo la fila sur tiene puerta; los bordes abiertos son del problema push
read-gap = un hueco en la pared exterior
read-last-row = la última fila es toda `#` salvo un `.`; ¿está bien el alto de la cabecera?
read-one-door = una sola puerta en la fila sur
read-door = una puerta: un `.` en la fila sur
read-no-door = que no hay ninguna
read-maze-marks = un mapa que solo tiene una `T` es del problema maze
read-other-rows = las filas así son del problema maze o del problema push
read-huge = un número enorme
case-refused = se rechaza el caso { $case }: { $why }
route-too-long = su ruta óptima supera el límite de 500 millones de movimientos
not-enough-memory = no hay memoria suficiente

## An input that breaks the judge's format

valid-in-case = caso { $case }: { $text }
valid-yes = Entrada válida: { $cases } { $cases ->
        [one] caso
       *[other] casos
    }
valid-no = Entrada no válida: { $faults } { $faults ->
        [one] error
       *[other] errores
    }
valid-utf-16 = el archivo está en UTF-16; guárdalo como ASCII
valid-long-line = la línea ocupa más de un megabyte
valid-bom = sobra una marca BOM
valid-empty-line = sobra una línea vacía
valid-leading-blanks = sobran espacios al principio de la línea
valid-trailing-blanks = sobran espacios al final de la línea
valid-carriage-return = sobra un retorno de carro; las líneas terminan solo con LF
valid-no-newline = falta el salto de línea al final del archivo
valid-single-space = debe haber un solo espacio entre palabras
valid-range = { $name } debe estar entre { $min } y { $max }, pero es { $word }
valid-after-end = no puede haber nada tras `0 0`
valid-no-end = este formato no lleva `0 0`
valid-one-case = este formato tiene un solo caso
valid-no-case = el archivo no tiene ningún caso
valid-needs-end = el archivo debe terminar con `0 0`
valid-width = el ancho
valid-height = el alto
valid-rows = el número de filas
valid-columns = el número de columnas
valid-space-between = falta un espacio entre las casillas
valid-blank-in-row = una fila no puede tener espacios
valid-header = se esperaban { $first } y { $second }, pero hay { $found }
valid-row-count = la cabecera indica { $height } { $height ->
        [one] fila
       *[other] filas
    }, pero el caso tiene { $found }
valid-no-mark = el caso no tiene `{ $mark }`
valid-second-mark = el caso ya tiene una `{ $mark }`
valid-symbol = se esperaba uno de `{ $symbols }`, pero hay { $found }
valid-cell-count = la fila debe tener { $width } { $width ->
        [one] casilla
       *[other] casillas
    }, pero tiene { $found }
valid-trophy-in-wall = la copa está en la pared exterior
valid-second-door = hay una segunda puerta
valid-gap = hay un hueco en la pared exterior
valid-no-door = la fila sur no tiene puerta
valid-does-not-fit = el robot no cabe en su posición inicial
valid-no-trailer = se esperaba `F1 C1 F2 C2 DIRECCIÓN`
valid-trailer = { valid-no-trailer }, pero hay { $found }
valid-heading = la dirección debe ser una de estas: { $known }; pero es { $found }

## The page

page-language = Idioma
page-puzzle = Problema
page-maze = Laberinto
page-push = Caja
page-robot = Robot
page-about-maze = Un caminante no separa la mano derecha de la pared. ¿Cuántos pasos da de más respecto al camino más corto?
page-about-push = Empuja la caja hasta su destino con el mínimo de empujones, y luego con el mínimo de pasos.
page-about-robot = Un robot ancho gira, o avanza de 1 a 3 puntos. Busca el mínimo de órdenes que lo llevan a su meta.
page-watch = Resolver y ver
page-find = Buscar mi error
page-make = Crear casos
page-footer = Todo esto se ejecuta en tu navegador y no se envía nada. Tu trabajo se queda en este navegador.
page-working = Calculando…
page-open = Abrir un archivo
page-save-input = Descargar la entrada
page-save-answers = Descargar las respuestas
page-save-answer = Descargar la respuesta
page-save-case = Descargar este caso
page-save-picture = Descargar el dibujo
page-close = Cerrar
page-again = Empezar de nuevo
page-unsaved = Este navegador no puede guardar este trabajo. Al recargar se perderán los últimos cambios.
page-too-large = Esta página admite hasta { $megabytes } MB. El comando mazejudge admite más.
page-too-many-cases = Esta página admite hasta { $cases } casos. El comando mazejudge admite más.
page-case-too-large = El caso { $number } tiene un lado mayor que { $side }, el límite de esta página. El comando mazejudge admite más.
page-no-cases = La entrada no tiene casos.
page-go-to = Ir a la línea { $line }, columna { $column }
page-own-failure = Ha fallado el propio mazejudge. No es culpa tuya. La causa es: { $cause }
page-copy-by-hand = Este navegador no deja copiar a la página. Copia tú el texto de abajo.
page-cannot-copy = Este navegador no deja copiar un dibujo a la página. Descárgalo.

page-input = Entrada: pega o arrastra la tuya
page-answers = Respuestas: elige una para verla
page-case-answer = Caso { $number }: { $answer }
page-copy-answers = Copiar las respuestas
page-own-route = Prueba tu propia ruta en este caso

page-choose-input = 1. Elige una entrada
page-probe = Nuestros casos (recomendado)
page-probe-luogu = Nuestros casos, de uno en uno (Luogu)
page-own-input = Mi propia entrada
page-about-probe = Son unos cientos de casos pequeños. Muestran los errores habituales.
page-about-luogu = Verás al momento una respuesta incorrecta. Necesitamos 12 casos para sospechar un error, y muchos más para estar seguros.
page-copy-input = Copiar la entrada
page-copy-case = Copiar este caso
page-run-it = 2. Ejecuta tu programa con ella
page-paste-output = 3. Pega toda su salida, o arrastra aquí el archivo
page-type-answer = 3. Escribe lo que ha respondido
page-next-case = Siguiente caso
page-it-crashed = Dio un error
page-it-hung = Se quedó colgado
page-it-was-silent = No escribió nada
page-hung = Tu programa no terminó en el caso { $case }.
page-silent = Tu programa no escribió nada en el caso { $case }.
page-paste-the-rest = Para añadir el resto de la salida, pégalo al final del cuadro.
page-choose-luogu = Para ello, elige «{ page-probe-luogu }» en el paso 1.
page-stopped-case = El primer caso sin respuesta es el { $number }
page-misprint = La primera línea que no coincide
page-line-wanted = El juez pide:
page-line-found = Tu programa escribió:
page-no-line = (nada más)
page-no-route-for-case = Esta salida no tiene ninguna ruta para el caso { $number }.
page-to-start = Ir al principio
page-bad-size = Cada lado debe estar entre { $min } y { $max }.
page-too-small = Un mapa de { $width } × { $height } es demasiado pequeño para esta familia y este resultado. Agrándalo o elige «{ page-any }».
page-take-back = Retirar la última respuesta
page-try = Probar un ejemplo
page-case-of = Caso { $number } de { $cases }
page-all-done = Has respondido los { $cases } casos.
page-one-word = Escribe solo la palabra que ha respondido tu programa.
page-needs-input = Pega también la entrada.
page-crashed = Tu programa dio un error de ejecución en el caso { $case }.
page-only-small = Todos estos casos son pequeños. Tu programa aún puede fallar con uno grande, o ser demasiado lento. `mazejudge stress` lo comprueba.
page-placeholder = Aquí aparecerán tu error, un caso pequeño que falla y su dibujo.
page-smallest-case = El caso más pequeño que lo muestra es el { $number }
page-right-answer = Respuesta correcta:
page-your-answer = Tu respuesta:
page-no-answer = (no encontramos ninguna para este caso)
page-picture-label = Un dibujo del caso que falla
page-step-through = Verlo paso a paso

page-family = Familia
page-verdict = Resultado
page-any = cualquiera
page-family-backtracker = pasillos largos
page-family-kruskal = callejones
page-family-prim = radial
page-family-wilson = laberinto perfecto
page-family-scatter = paredes sueltas
page-family-caves = cuevas
page-family-rooms = salas
page-family-open = sin paredes
page-family-serpentine = zigzag
page-family-spiral = espiral
page-family-comb = peine
page-family-crossing = cruces de la caja
page-family-detours = rodeos
page-family-ties = empates
page-family-corridors = pasillos
page-family-turns = muchos giros
page-verdict-equal = sin pasos de más
page-verdict-longer = con pasos de más
page-verdict-inf = vuelve a la puerta
page-verdict-solvable = con solución
page-verdict-impossible = sin solución
page-width = Ancho
page-height = Alto
page-seed = Semilla
page-format = El formato del juez
page-generate = Generar
page-another = Otro
page-bad-seed = Una semilla es un número entero de 0 a { $max }.
page-over-judge = Este mapa es mayor de lo que permite el juez. Su límite es de { $side } por lado.
page-undo = Deshacer
page-redo = Rehacer
page-turn = Girar el robot
page-how-to-draw = Dibuja en el mapa para poner o quitar paredes. Arrastra una letra para moverla. Con el dedo, toca o empieza hacia un lado, porque en vertical se desplaza la página. Con dos dedos mueves y amplías la vista.
page-keys = Las flechas mueven el cursor y Espacio cambia una pared. Intro levanta y suelta una letra, y Escape la devuelve. Arrastra con Mayús para mover la vista.
page-copy-answer = Copiar la respuesta
page-copy-picture = Copiar el dibujo
page-copy-link = Copiar un enlace a este caso
page-the-input = La entrada
page-link-too-long = Un enlace admite hasta { $characters } caracteres de entrada. Descarga este caso.
page-link-local = Este enlace apunta a un archivo de tu ordenador. Los demás necesitan su propia copia de la página, y la parte del enlace desde `#`.
page-link-cut = El enlace está cortado o dañado, así que no pudimos abrir su caso. Pide el enlace entero.

page-board-label = El mapa con su ruta
page-play = Ver
page-pause = Pausa
page-step-back = Un paso atrás
page-step-forward = Un paso adelante
page-step-label = Paso
page-step-of = Paso { $step } de { $steps }
page-speed-label = Velocidad
page-speed = { $steps } pasos/s
page-zoom-in = Acercar
page-zoom-out = Alejar
page-fit = Ajustar
page-does-not-fit = el robot no cabe
page-illegal-move = aquí empieza el movimiento no válido
