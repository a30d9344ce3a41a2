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
expected-and-found = La respuesta correcta es `{ $expected }`, pero la salida tiene { $found }.
ended-with-status = Error de ejecución: el programa terminó con el código de salida { $status }.
ended-with-crash = Error de ejecución: el sistema detuvo el programa con { $signal }.
ended-with-time-out = Tiempo límite superado: el programa usó más de { $seconds } s de CPU.
ended-waiting = Tiempo límite superado: el programa esperó más de { $seconds } s.
ended-out-of-memory = Límite de memoria superado: el programa ocupó más de { $megabytes } MB.
ended-with-flood = Salida sin fin: el programa escribió más de { $megabytes } MiB.
denied-read = El programa intentó leer `{ $path }`. No se le permitió: solo puede leer sus propios archivos.
denied-write = El programa intentó escribir o modificar `{ $path }`. No se le permitió: solo puede escribir archivos normales en su propia carpeta.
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
    Comprueba que la has copiado entera. Si es así, tu programa terminó antes de tiempo.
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
maze-no-answer = Una respuesta es `IGUAL`, `INF`, `IMPOSIBLE` o un número.
maze-door-blocked = Hay una pared encima de la puerta, así que ningún camino llega a la copa.
maze-no-path = Ningún camino llega a la copa.
maze-counts = El caminante da { $walked } { $walked ->
        [one] paso
       *[other] pasos
    }. El camino más corto tiene { $shortest }.
maze-walker-fails = El caminante vuelve a la puerta tras { $walked } pasos. El camino más corto tiene { $shortest }.

push-title = Aquí debe ir la línea `Maze #{ $number }`, pero la salida tiene { $found }.
push-no-answer = No hay respuesta después de `Maze #{ $number }`.
push-misspelt = La salida tiene { $found }. El juez pide `Impossible.`, con el punto.
push-has-route = La salida tiene { $found }, pero sí hay una ruta.
push-best-route = Una ruta óptima es { $route }.
push-misses-target = La ruta deja la caja en { $load }. El destino está en { $target }.
push-more-pushes = La ruta es válida, pero da { $made } empujones. La ruta óptima da { $needed }.
push-more-walks = La ruta tiene el mínimo de empujones, pero camina { $made } { $made ->
        [one] paso
       *[other] pasos
    }. La ruta óptima camina { $needed }.
push-not-canonical =
    Esta ruta es óptima, pero no es la canónica, { $route }.
    En caso de empate, compara los empujones en el orden N, S, W, E. Luego compara los pasos en el orden n, s, w, e.
move-unknown = El movimiento { $number } es { $letter }. Un movimiento es una letra de `nswe` o de `NSWE`.
move-into-box = El movimiento { $number } ({ $letter }) camina contra la caja. Un empujón se escribe con mayúscula.
move-into-rock = El movimiento { $number } ({ $letter }) camina contra una roca.
move-off-grid = El movimiento { $number } ({ $letter }) sale del mapa.
move-box-into-rock = El movimiento { $number } ({ $letter }) empuja la caja contra una roca.
move-box-off-grid = El movimiento { $number } ({ $letter }) saca la caja del mapa.
move-past-box = El movimiento { $number } ({ $letter }) empuja hacia el { $way }, pero la caja está al { $side } del caminante.
move-from-afar = El movimiento { $number } ({ $letter }) empuja una caja que no está junto al caminante.
move-places = El caminante está en { $walker }. La caja está en { $load }.

robot-no-answer = Una respuesta es un número entero de segundos, o `-1`.
robot-too-quick = Ninguna ruta válida es tan rápida.
robot-best-route = Una ruta óptima tiene estas órdenes: { $commands }
robot-commands = Órdenes: { $commands }
robot-start-is-goal = El inicio es la meta.
robot-start-does-not-fit = El robot no cabe en el inicio.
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
    Tu programa solo falló cuando la puerta está en una esquina o bajo una pared.
    El enunciado lo permite, pero puede que los casos del juez no tengan una puerta así.
input = Entrada:
input-in-file = La entrada tiene { $lines } líneas. Está en { $file }
expected-output = Salida esperada:
actual-output = Salida obtenida:
standard-error = El final de su salida de error:
nothing = (nada)
more-lines = (y { $lines } { $lines ->
        [one] línea
       *[other] líneas
    } más)
to-repeat = Para repetir: { $command }
sanitizer-says = Un detector de errores de memoria (sanitizer) informa: { $text }
runtime-says = El mensaje de error es: { $text }
source-line = { "  " }línea { $line } | { $code }
python-2 = Esto es Python 2, pero la prueba usa Python 3. Escribe `print(x)` en vez de `print x`, `input` en vez de `raw_input` y `range` en vez de `xrange`.
windows-name = `{ $name }` solo existe en Windows. Escribe `{ $portable }` en su lugar.
windows-header = `{ $name }` solo existe en Windows. Quita ese `#include` y las llamadas que lo necesitan.
windows-call = `{ $name }` solo existe en Windows. Quita esa llamada.

progress-building = compilando
progress-testing = ejecutando las pruebas
progress-diagnosing = hay un fallo; buscando su causa
progress-shrinking = hay un fallo; reduciendo el caso
progress-editing = probando cambios pequeños: { $done } de { $edits }
progress-proving = hay un cambio; probándolo con casos nuevos

## A fix

fix-passed = { $changes ->
        [one] Con este cambio el programa superó { $cases } casos.
       *[other] Con estos cambios el programa superó { $cases } casos.
    }
fix-hint = { $changes ->
        [one] Mira este lugar. Con un cambio pequeño aquí, el programa superó { $cases } casos.
       *[other] Mira estos lugares. Con cambios pequeños aquí, el programa superó { $cases } casos.
    }
fix-written = El programa corregido está en { $file }
fix-not-found = No encontramos ningún cambio pequeño que corrija el programa. Puede que necesite un cambio mayor.
fix-stopped = La búsqueda terminó antes de encontrar una corrección. Con `--search-time` tendrá más tiempo.
fix-evidence = Cambiar la línea { $line } arregla { $cured } de { $failing } casos fallidos y no estropea ninguno.
fix-warning = El compilador avisa sobre la línea { $line }: { $text }
fix-other-language = `fix` solo puede editar C, C++ y Python, así que no buscó la línea errónea.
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
        [time-limit] Tiempo límite superado.
        [memory-limit] Límite de memoria superado.
        [output-limit] Salida sin fin.
        [crash] Error de ejecución.
        [compile-error] Tu programa no compila.
        [no-source] No encontramos ningún programa que probar.
       *[other] Tu programa no se probó. No es culpa tuya.
    }
feedback-score = Superó { $passed } de { $tests } pruebas. La nota es { $score } sobre 100.
feedback-first-test = La primera prueba que falla es `{ $test }`.
feedback-example = Un ejemplo pequeño
feedback-example-about = No es esa prueba, sino una entrada pequeña con la que tu programa también falla.
feedback-example-files = La entrada está en { $input } y su dibujo en { $picture }
feedback-score-alone = La nota es { $score } sobre 100.
feedback-never-ended = No terminó en ninguna de las pruebas que hicimos, ni siquiera en las más pequeñas. La nota es { $score } sobre 100.
feedback-line = Dónde mirar
class-no-source = Ninguno de estos archivos es código fuente: { $files }. Se admite { $languages }.
class-no-file = No hay ningún archivo.
class-other-archive = No podemos abrir el archivo comprimido { $file }. Solo abrimos los zip.
class-notebook = El archivo { $file } es un cuaderno. Hay que exportarlo como `.py`.
class-two-extensions = El archivo { $file } parece código fuente, pero su última extensión no es la de un lenguaje.
class-default-team = Moodle junta en este equipo a todos los que no tienen grupo, así que no sabemos de quién es la entrega.
class-only-form = Todas las respuestas que comprobamos son correctas. Solo falla el formato de la entrada o de la salida.
solves-other-puzzle = Este programa resuelve el problema `{ $puzzle }`. Comprueba que no te has equivocado de archivo o de problema.
class-several-sources = Hay varios ficheros fuente donde podría empezar el programa: { $files }
class-empty-file = El fichero { $file } está vacío.
class-unreadable = No se puede leer el fichero { $file }: { $cause }
class-path-leaves = Un zip tiene una ruta que sale de su carpeta: { $file }
class-too-nested = Hay más de { $zips } zips, unos dentro de otros.
class-too-large = Los ficheros fuente y los zips superan el límite de { $megabytes } MB o de { $files } ficheros.
class-interrupted = La corrección se detuvo antes de que esta entrega tuviera su resultado.

## A named mistake, and why we think so

claim-certain = { $id }: { $mistake }
claim-suspect = { $id } (solo una sospecha): puede ser esto: { $mistake }
grounds-exact = Lo comparamos con un programa que tiene este error. Coinciden en los { $cases } casos, y { $wrong } de esas respuestas son incorrectas.
grounds-possible = Falló { $wrong } de { $cases } casos. Este error puede causar cada uno de esos fallos.
grounds-pair = Dos errores juntos explican los { $cases } resultados. Este hace falta para { $wrong } de ellos.
grounds-too-few-errors = Esto explicaría sus { $wrong } respuestas incorrectas. Pero algunas respuestas correctas no encajan.
grounds-part = Esto explicaría { $explained } de sus { $wrong } respuestas incorrectas.
grounds-mostly-large = Acertó en todos los mapas con lados menores que { $side }. Falló en { $wrong } de { $larger } mapas más grandes.
grounds-wraps = Falló { $wrong } { $wrong ->
        [one] caso
       *[other] casos
    }. Cada diferencia es un múltiplo de { $size }.
grounds-squares = Acertó en los { $squares } mapas cuadrados que probamos. Falló en { $wrong } de los otros { $others }.
grounds-miswritten = Escribe { $wrote } donde el juez pide { $should }.
grounds-among-other-text = La salida tiene respuestas correctas, pero también tiene otro texto.
grounds-more-words = Cada salida tiene más palabras que una respuesta.
grounds-only-first = Le dimos { $cases } casos y solo respondió al primero.
grounds-own-files = Solo da sus respuestas cuando puede usar { $files }.
grounds-no-output = No escribió nada en la salida estándar.
grounds-status = Escribe todas sus respuestas. Luego termina con el código de salida { $status }.
grounds-right-alone = Acierta cada uno de estos casos por separado. Falla cuando están en una misma entrada.
grounds-differs = Lo ejecutamos otra vez con la misma entrada y el resultado cambió.
growth-small-is-right = Acierta en los mapas más pequeños.
growth-slow = Necesita { $seconds } s para un mapa vacío de { $side }x{ $side }.
growth-time = Necesita mucho más tiempo para un mapa vacío de { $side }x{ $side }, así que lo detuvimos.
growth-memory = Se queda sin memoria con un mapa vacío de { $side }x{ $side }.

limit-width = Acertó hasta un ancho de { $right }. Falla a partir de { $wrong }.
limit-height = Acertó hasta un alto de { $right }. Falla a partir de { $wrong }.
limit-side = Acertó en mapas con lados de hasta { $right }. Falla a partir de { $wrong }.
limit-walk = Acertó en recorridos de hasta { $right } pasos. Falla a partir de { $wrong }.
limit-path = Acertó en caminos mínimos de hasta { $right } pasos. Falla a partir de { $wrong }.
limit-searched = Acertó cuando el BFS visita hasta unos { $right } estados. Falla con unos { $wrong }.
limit-queue = Acertó cuando la cola tiene hasta unas { $right } casillas. Falla con unas { $wrong }.
limit-letters = Acertó en rutas de hasta { $right } letras. Falla a partir de { $wrong }.
limit-pushes = Acertó en rutas de hasta { $right } empujones. Falla a partir de { $wrong }.
limit-walk-between = Acertó con hasta { $right } pasos entre dos empujones. Falla con { $wrong }.
limit-floor = Acertó en mapas con hasta { $right } casillas libres. Falla con { $wrong }.
limit-answer = Acertó con respuestas de hasta { $right }. Falla a partir de { $wrong }.

detail-turn-costs = Suma { $right } por girar a la derecha, { $left } por girar a la izquierda y { $back } por dar media vuelta.
detail-fatal-visit = Se detiene en la visita número { $visit } a una casilla.
detail-cap-area = Se detiene tras unos ancho × alto pasos.
detail-cap-inner-area = Se detiene tras unos (ancho - 2) × (alto - 2) pasos.
detail-cap-floor = Se detiene tras dar más o menos un paso por cada casilla libre.
detail-free-first-turn = No cuenta los giros anteriores al primer avance.
detail-always-faces = Siempre empieza mirando al { $way }.
detail-misreads = Cuando la entrada dice { $given }, empieza mirando al { $read }.
detail-borders = Usa estos bordes: { $sides }.

## Wrong answers with no name

no-known-mistake = No encaja ningún error conocido. Tu programa falló { $wrong } de { $cases } casos.
always-crash = Cada fallo es un error de ejecución.
always-time-out = En cada fallo, tardó demasiado.
always-out-of-memory = En cada fallo, se quedó sin memoria.
always-no-answer = En cada fallo, no escribió ninguna respuesta.
always-gives-up = Cada respuesta incorrecta es { $word }.
always-route-where-none = En cada fallo no hay ruta, pero tu programa encuentra una.
always-negative = Cada respuesta incorrecta es negativa.
always-too-high = Cada respuesta incorrecta es demasiado alta.
always-too-low = Cada respuesta incorrecta es demasiado baja.
always-too-good = En cada fallo tu respuesta es demasiado baja, o no hay ruta y tu programa encuentra una.
always-illegal-move = Cada ruta incorrecta tiene un movimiento no válido.
always-misses-target = Ninguna ruta incorrecta llega al destino.
always-too-many-pushes = Cada ruta incorrecta tiene demasiados empujones.
always-too-many-walks = Cada ruta incorrecta tiene demasiados pasos.
only-no-route = Solo falló cuando no hay ruta.
only-not-square = Solo falló en mapas que no son cuadrados.
only-going-north = Solo falló cuando la ruta tiene un paso al norte.
only-going-south = Solo falló cuando la ruta tiene un paso al sur.
only-going-west = Solo falló cuando la ruta tiene un paso al oeste.
only-going-east = Solo falló cuando la ruta tiene un paso al este.
only-blocked-door = Solo falló cuando la puerta está en una esquina o bajo una pared.
only-trophy-at-door = Solo falló cuando la copa está justo tras la puerta.
only-turning-back = Solo falló cuando el caminante tiene que dar media vuelta.
only-walking = Solo falló cuando el caminante tiene que andar sin empujar.
only-open-edge = Solo falló cuando el borde del mapa tiene casillas libres.
only-turning = Solo falló cuando el robot tiene que girar.
only-turning-round = Solo falló cuando el robot tiene que dar media vuelta.
only-goal-does-not-fit = Solo falló cuando el robot no cabe en la meta.
only-goal-north = Solo falló cuando la meta está más al norte que el inicio.
only-goal-south = Solo falló cuando la meta está más al sur que el inicio.
only-goal-west = Solo falló cuando la meta está más al oeste que el inicio.
only-goal-east = Solo falló cuando la meta está más al este que el inicio.
only-obstacles = Solo falló cuando el mapa tiene algún obstáculo.
only-no-obstacle = Solo falló cuando el mapa no tiene obstáculos.

## Drawings

scene-yours = Tu programa
scene-right = Respuesta correcta
scene-case = Caso { $number }
scene-walker-counts = Su caminante cuenta { $steps } { $steps ->
        [one] paso
       *[other] pasos
    }.
scene-walker-gives-up = Su caminante se detiene tras { $steps } { $steps ->
        [one] paso
       *[other] pasos
    }.
scene-path-has = Su camino más corto tiene { $steps } { $steps ->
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
legend-blocked = bloqueada
legend-door = puerta
legend-trophy = copa
legend-trail = el recorrido del caminante
legend-several-ways = sale de esta casilla en varias direcciones
legend-shortest-path = un camino más corto
legend-its-path = su camino más corto
legend-counted-turn = cuenta un giro
legend-gives-up = se detiene aquí
legend-walker = caminante
legend-box = caja
legend-target = destino
legend-walker-way = el camino del caminante
legend-box-way = el camino de la caja
legend-frame-steps = los pasos del caminante desde el dibujo anterior
legend-illegal-move = aquí empieza el movimiento no válido
legend-start = inicio, mirando al { $way }
legend-goal = meta
legend-robot-way = el camino del robot
legend-does-not-fit = el robot no cabe
legend-move-ends = termina un avance
legend-turns = gira
step-walk = { $letter }: camina al { $way }
step-push = { $letter }: empuja al { $way }
own-route-right = Tu respuesta es correcta.
own-route-wrong = Tu respuesta es incorrecta.
own-route-one-word = Una ruta es una sola palabra, sin espacios.
rule-maze = La pared exterior debe quedar entera. La puerta está en su fila sur, y la copa está dentro.
rule-push = El caminante, la caja y el destino necesitan cada uno su propia casilla.
rule-robot = El robot necesita cuatro casillas libres alrededor de su inicio. La meta no puede estar en el borde.

## Mistakes in any puzzle

fixed-file = tu programa lee o escribe un fichero propio.
    .advice = Un juez usa la entrada y la salida estándar. Quita el código que abre el fichero.
extra-output = tu programa escribe algo más que las respuestas.
    .advice = Escribe una respuesta por caso y nada más. Quita los mensajes al usuario y las líneas de depuración.
one-case-only = tu programa termina tras el primer caso.
    .advice = Una entrada tiene muchos casos. Léelos en un bucle, así:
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
        Si ya reinicias un array, comprueba que lo reinicias entero:
        { "    " }memset(visitado, 0, sizeof visitado);
flaky = tu programa da salidas distintas con la misma entrada.
    .advice = Busca una variable o un array que se lea antes de recibir un valor.
memory-error = tu programa se sale de un array, o usa memoria que no es suya.
    .advice = Comprueba cada índice antes de usarlo. Comprueba el tamaño de cada array.
too-slow = tu programa necesita demasiado tiempo o memoria en mapas grandes.
    .advice = Usa un recorrido en anchura (BFS) con un array de visitados. Marca un estado como visitado al meterlo en la cola.
sides-swapped = tu programa confunde filas y columnas en algún sitio.
    .advice =
        Mira en tres sitios: donde lees los dos tamaños, cada comprobación de límites y el tamaño de cada array.
        { $puzzle ->
            [maze] La entrada da primero el ancho y luego el alto.
           *[other] La entrada da primero el número de filas y luego el de columnas.
        }
too-small = tu programa no tiene sitio suficiente para los casos grandes.
    .advice = Comprueba el tamaño de cada array y cada cola, y cada tope de un bucle o de una profundidad.
        { $puzzle ->
            [maze] Un laberinto puede tener 300 × 300 casillas.
            [push] Un mapa puede tener 20 × 20 casillas, y una ruta puede tener miles de letras.
           *[robot] Un mapa puede tener 51 × 51 puntos, con 4 direcciones en cada punto.
        }
small-counter = tu programa guarda una cuenta en un tipo demasiado pequeño.
    .advice = Usa `int` para las distancias y los pasos. `char` y `short` se desbordan.

## Mistakes in the maze

left-hand = tu programa sigue la pared con la mano izquierda.
    .advice =
        Prueba primero a la derecha, luego de frente, luego a la izquierda y luego atrás. Si miras al norte, la derecha es el este.
        Comprueba el orden de tu tabla de direcciones y el sentido en que giras por ella.
counts-turns = tu programa cuenta los giros como pasos.
    .advice = Cuenta un paso solo cuando el caminante pasa a otra casilla. Girar no cuesta nada.
revisit-is-inf = tu programa dice `INF` cuando el caminante vuelve a una casilla.
    .advice = El caminante puede pasar cuatro veces por una casilla. Escribe `INF` solo cuando vuelva a la puerta.
walk-cut-short = tu programa se rinde en un recorrido largo.
    .advice = Un recorrido puede tener más pasos que casillas tiene el laberinto. Detente solo en la copa o en la puerta.
trophy-from-beside = tu programa coge la copa desde una casilla vecina.
    .advice = El caminante sigue su pared aunque la copa esté cerca. Tiene que pisar la casilla de la copa.
diagonal-path = tu programa deja que el camino más corto vaya en diagonal.
    .advice = El BFS solo tiene cuatro movimientos: norte, sur, oeste y este.
inf-for-impossible = tu programa dice `INF` cuando no hay camino.
    .advice = Haz primero el BFS. Si no llega a la copa, escribe `IMPOSIBLE`.
impossible-for-inf = tu programa dice `IMPOSIBLE` cuando solo falla el caminante.
    .advice = Si hay un camino pero el caminante vuelve a la puerta, escribe `INF`.
blocked-door = tu programa falla cuando la puerta está en una esquina o bajo una pared.
    .advice = Busca la puerta en todas las columnas. Si tiene una pared encima, escribe `IMPOSIBLE`.

## Mistakes in push

push-from-afar = tu programa empuja desde una casilla que no está junto a la caja.
    .advice = Antes de empujar, el caminante debe estar justo detrás de la caja. Compara la fila y también la columna.
through-box = tu programa camina a través de la caja.
    .advice = Cuando el caminante va al otro lado de la caja, trata la caja como una roca.
leaves-grid = tu programa se sale del mapa.
    .advice = El mapa puede no tener rocas alrededor. Comprueba los límites del caminante y de la caja:
        { "    " }0 <= fila && fila < filas && 0 <= columna && columna < columnas
avoids-edge = tu programa no usa algunas casillas del borde del mapa.
    .advice = La primera y la última fila y columna también pueden estar libres. Revisa cada `<` y `>` al comprobar los límites.
fewest-moves = tu programa busca el mínimo de movimientos, no el mínimo de empujones.
    .advice = Compara dos rutas primero por sus empujones. Compara sus pasos solo si empatan en empujones.
box-cell-without-side = tu programa pierde rutas en las que la caja vuelve a una casilla desde otro lado.
    .advice = Un estado es la casilla de la caja y el lado del caminante. El array de visitados necesita los dos:
        { "    " }visitado[fila_caja][columna_caja][lado]
walks-not-fewest = tu programa encuentra el mínimo de empujones, pero no el mínimo de pasos.
    .advice =
        Comprueba estas tres cosas:
        - La cuenta de pasos se acumula en toda la ruta.
        - La cola da primero el estado con menos empujones, y luego el de menos pasos.
        - Un estado aún puede recibir una ruta mejor mientras está en la cola. Esto vale también para el destino.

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
quick-u-turn = tu programa da media vuelta al robot en un segundo.
    .advice = Una orden gira 90 grados. Dar media vuelta cuesta dos segundos.
no-minus-one = tu programa no escribe `-1` cuando no hay ruta.
    .advice = Si la cola se vacía antes de que el robot llegue a la meta, escribe `-1`.
stride-stops-at-seen = tu programa corta un avance en un punto que ya ha visitado.
    .advice = El robot puede pasar por un punto visitado. Solo lo detiene un obstáculo:
        { "    " }if (visitado[f][c][d]) continue;
seen-without-heading = tu programa marca un punto como visitado sin la dirección.
    .advice = Un estado es un punto y una dirección. El array de visitados necesita los dos:
        { "    " }visitado[fila][columna][direccion]
late-u-turn = tu programa mete un movimiento de dos segundos o más en la cola de un BFS normal.
    .advice = El BFS solo es correcto si todos los movimientos cuestan lo mismo. Mete solo movimientos de un segundo: izquierda, derecha o avanzar.
start-is-goal = tu programa falla cuando el inicio es la meta.
    .advice = Compruébalo antes de la búsqueda. Si el inicio es la meta, escribe `0`.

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
page-open = Abrir un fichero
page-download = Descargar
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
page-paste-output = 3. Pega toda su salida, o arrastra aquí el fichero
page-type-answer = 3. Escribe lo que ha respondido
page-next-case = Siguiente caso
page-it-crashed = Dio un error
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
page-width = Ancho
page-height = Alto
page-seed = Semilla
page-format = El formato del juez
page-generate = Generar
page-another = Otro
page-bad-seed = Una semilla es un número entero de 0 a { $most }.
page-over-judge = Este mapa es mayor de lo que permite el juez. Su límite es de { $side } por lado.
page-undo = Deshacer
page-redo = Rehacer
page-turn = Girar el robot
page-how-to-draw = Dibuja en el mapa para poner o quitar paredes. Arrastra una letra para moverla. Con dos dedos mueves y amplías la vista.
page-keys = Las flechas mueven el cursor y Espacio cambia una pared. Intro levanta y suelta una letra, y Escape la devuelve. Arrastra con Mayús para mover la vista.
page-copy-answer = Copiar la respuesta
page-copy-picture = Copiar el dibujo
page-copy-link = Copiar un enlace a este caso
page-the-input = La entrada
page-link-too-long = Un enlace admite hasta { $characters } caracteres de entrada. Descarga este caso.
page-link-local = Este enlace apunta a un fichero de tu ordenador. Los demás necesitan su propia copia de la página, y la parte del enlace desde `#`.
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
