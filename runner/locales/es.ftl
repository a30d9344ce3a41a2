### Español. Traducido por un modelo de lenguaje; las correcciones son bienvenidas.

## Verdicts

denied-include = Al compilador se le denegó un archivo. Solo puede leer los archivos entregados y los del sistema.

## The parts of a report

hidden-module = El archivo `{ $module }.py`, junto a tu programa, tapa el módulo `{ $module }` de Python. Cámbiale el nombre.
huge-array = Hay un array demasiado grande. Multiplica sus dimensiones y compara el resultado con el límite de memoria.
python-2 = Esto es Python 2, pero la prueba usa Python 3. Escribe `print(x)` en vez de `print x`, `input` en vez de `raw_input` y `range` en vez de `xrange`.
windows-name = `{ $name }` solo existe en Windows. Escribe `{ $portable }` en su lugar.
windows-header = `{ $name }` solo existe en Windows. Quita ese `#include` y las llamadas que lo necesitan.
windows-call = `{ $name }` solo existe en Windows. Quita esa llamada.
