### Español. Traducido por un modelo de lenguaje; las correcciones son bienvenidas.

## An input that cannot be read

not-enough-memory = no hay memoria suficiente
