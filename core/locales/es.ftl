### Español. Traducido por un modelo de lenguaje; las correcciones son bienvenidas.

## Words

labelled = { $label }: { $text }
north = norte
east = este
south = sur
west = oeste

## Verdicts

wrong-answer = Respuesta incorrecta en el caso { $case }.
expected-and-found = La respuesta correcta es `{ $expected }`, pero tu programa escribe { $found }.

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
    Comprueba que la has copiado entera. Si es así, tu programa falló, se colgó o terminó antes de tiempo.
output-crashed = La salida se corta e indica que el programa falló. Tiene las respuestas de { $answers } de los { $cases } casos.
output-crashed-at-end = La salida tiene una respuesta para cada caso, y después indica que el programa falló. Revisa qué hace tu programa al final de la entrada.
output-flush =
    Un programa que falla pierde las respuestas que esperan en su búfer. Por eso esta salida no indica en qué caso está el fallo.
    Vacía el búfer después de cada respuesta y ejecútalo otra vez. Así se detiene en el primer caso sin respuesta.
    En C, añade `fflush(stdout);`
    En C++, añade `std::cout.flush();` o, con `printf`, `fflush(stdout);`
    En Java, añade `System.out.flush();` o llama a `flush()` en tu propio escritor.
    En Python, escribe `print(respuesta, flush=True)`
    En Pascal, añade `flush(output);`
output-empty-cause = Eso pasa si el programa falla o se cuelga, y también si abre su propio archivo de salida.
output-lacks-start = Puede que falte el principio de la salida. Sus { $answers } respuestas encajan mejor con los últimos de los { $cases } casos que con los primeros. Un terminal solo guarda sus últimas líneas.
output-has-prompt = Esta línea parece de la consola, no de tu programa: { $line }. Quita esas líneas y prueba otra vez.
output-has-input = La salida contiene la entrada. La consola muestra lo que pegas en ella. Si es tu programa el que escribe la entrada, quita esa parte.
output-to-a-file = Para obtener solo la salida, y entera, usa archivos: `./programa < entrada.txt > salida.txt`
output-no-line-ends = Faltan los saltos de línea, así que las respuestas salen pegadas. Escribe un salto de línea tras cada respuesta.
output-one-for-luogu = Un programa para Luogu solo tiene que leer un caso. Si es el tuyo, pruébalo caso por caso.
output-has-one-answer =
    La salida está incompleta. La entrada tiene { $cases } casos, pero la salida solo tiene una respuesta.
    Comprueba que la has copiado entera y que tu programa lee los casos en un bucle. Si es así, falló, se colgó o terminó antes de tiempo.
output-is-input = Esto es la entrada, no una salida. Ejecuta tu programa con ella y usa lo que escriba.
output-of-other-puzzle = Esto parece una salida del problema { $puzzle ->
        [maze] «Laberinto» (maze)
        [push] «Caja» (push)
       *[robot] «Robot»
    }. Comprueba que has elegido el problema correcto.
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
robot-start-is-goal = El robot ya empieza en la meta.
robot-start-does-not-fit = El robot no cabe en su posición inicial.
robot-goal-does-not-fit = El robot no cabe en la meta. Necesita cuatro casillas libres.
robot-no-way = Ningún camino a la meta es lo bastante ancho para el robot.
command-left = izquierda
command-right = derecha
command-go = avanza { $points }

## The parts of a report

fails-sample = Tu programa falla con el ejemplo del enunciado.
took-luogu = Tu programa se probó con el formato de Luogu, con un caso por ejecución. Para el formato de UVa, añade `--dialect uva`.
note-blocked-door =
    Tu programa solo falla cuando la puerta está en una esquina o bajo una pared.
    El enunciado lo permite, pero puede que los casos del juez no tengan una puerta así.
stopped-early = La prueba se interrumpió antes de buscar la causa.

## Grading a class

solves-other-puzzle = Este programa resuelve el problema `{ $puzzle }`. Comprueba que no te has equivocado de archivo o de problema.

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
growth-time = No había terminado una cuadrícula vacía de { $side }x{ $side } cuando lo detuvimos.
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
legend-several-ways = sale de esta casilla en varias direcciones
legend-its-path = el camino más corto según tu programa
legend-counted-turn = aquí cuenta un giro como paso
legend-gives-up = se detiene aquí
legend-walker = caminante
legend-box = caja
legend-target = destino
legend-frame-steps = los pasos del caminante desde el dibujo anterior
legend-illegal-move = aquí empieza el movimiento no válido
legend-start = inicio, mirando al { $way }
legend-goal = meta
legend-does-not-fit = el robot no cabe
legend-move-ends = fin de un avance
legend-turns = giro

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
too-slow = tu programa necesita demasiado tiempo o memoria en mapas grandes.
    .advice = Cada casilla o estado debería costar unos pocos pasos, por grande que sea la cuadrícula. Busca, dentro de un bucle, trabajo que crezca con la cuadrícula.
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
read-thin = solo «Caja» (push) y «Robot» tienen mapas tan estrechos; ¿es una entrada de uno de ellos?
read-robot-rows = las filas de `0` y `1` son del problema «Robot»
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
read-only = solo { $cells }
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
read-push-marks = `S` y `B` son del problema «Caja» (push)
read-trophy-inside = la copa dentro del laberinto
read-trophy-in-wall = en la pared exterior
read-open-edges = solo la fila sur tiene puerta; los bordes abiertos son del problema «Caja» (push)
read-gap = un hueco en la pared exterior
read-last-row = la última fila es toda `#` salvo un `.`; ¿está bien el alto de la cabecera?
read-one-door = una sola puerta en la fila sur
read-door = una puerta: un `.` en la fila sur
read-no-door = que no hay ninguna
read-maze-marks = un mapa que solo tiene una `T` es del problema «Laberinto» (maze)
read-other-rows = las filas así son del problema «Laberinto» (maze) o del problema «Caja» (push)
read-huge = un número enorme
case-refused = se rechaza el caso { $case }: { $why }
route-too-long = su ruta óptima supera el límite de 500 millones de movimientos

## An input that breaks the judge's format

valid-in-case = caso { $case }: { $text }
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
