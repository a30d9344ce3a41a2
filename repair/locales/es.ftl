### Español. Traducido por un modelo de lenguaje; las correcciones son bienvenidas.

## The parts of a report

progress-sampling = se agotó el tiempo; midiendo en qué se va
progress-editing = probando cambios pequeños: { $done } de { $edits }
progress-proving = hay un posible arreglo; probándolo con casos nuevos

## A fix

fix-passed = { $changes ->
        [one] Con este cambio el programa superó { $cases } casos.
       *[other] Con estos cambios el programa superó { $cases } casos.
    }
at-line = { $file }:{ $line }: { $what }
fix-changes-here = Aquí hace falta un cambio.
fix-adds-here = Falta algo antes de esta línea.
fix-hint = { $changes ->
        [one] Revisa esta parte. Con un cambio aquí, el programa superó { $cases } casos.
       *[other] Revisa estas partes. Con unos cambios aquí, el programa superó { $cases } casos.
    }
fix-passed-tests = Con { $changes ->
        [one] este cambio
       *[other] estos cambios
    } el programa pasó las { $cases } pruebas. No se probaron otras entradas, así que comprueba que es lo que querías.
fix-hint-tests = Con { $changes ->
        [one] un pequeño cambio
       *[other] pequeños cambios
    } aquí, el programa pasó las { $cases } pruebas.
fix-not-found = No encontramos ningún cambio con el que el programa pase.
fix-stopped = La búsqueda terminó antes de encontrar una corrección. Con `--search-time` tendrá más tiempo.
fix-partial = Un cambio aquí corrige un error, pero queda otro. Lo verás más abajo.
fix-suspect = Un cambio en esta línea arregla { $cured } de las { $failing } entradas fallidas que probamos, y no estropea ninguna.
fix-suspect-nearer = Un cambio en lo que imprime esta línea acerca la salida a la respuesta.
fix-second-bug = { $changes ->
        [one] El cambio de la línea { $lines } arregla la entrada anterior. Solo con ese cambio, el programa sigue fallando:
       *[other] Los cambios de las líneas { $lines } arreglan la entrada anterior. Solo con esos cambios, el programa sigue fallando:
    }
fix-warning = El compilador avisa: { $text }
fix-other-language = `fix` solo sabe modificar C, C++, Java y Python, así que no buscó la línea del error.
fix-risky =
    No se probó ningún cambio. La línea { $line } podría escribir un archivo o ejecutar un comando, y este sistema no puede aislar un cambio que la active.
    Quita esa línea, o añade `--unconfined` si aceptas el riesgo.
fix-denied = No se probó ningún cambio. Los cambios se ejecutan aislados, y tu programa necesita más permisos. Con `--unconfined` tendrán todos los tuyos.
time-line = Esta línea se llevó el { $percent }% del tiempo, con las llamadas a bibliotecas que hace.
time-loop = El bucle desde aquí hasta la línea { $last } se llevó el { $percent }% del tiempo.
time-loop-small = La entrada es corta, así que comprueba que este bucle puede terminar.
time-copies = Cada llamada a `{ $name }` copia `{ $parameter }`, y las líneas que la llaman se llevaron el { $percent }% del tiempo. Pásalo por referencia, con `&`.
