### Spanish. `**` marks emphasis. A true or false argument is `yes` or `no`.

## Lists

list-and = { $first } y { $last }
list-comma = ,{" "}
list-then = { $first } y luego { $last }
list-more = { $count } más
nothing = Nada
sentence = { $text }.

## The transport and the frame around a figure

step-forward = Paso adelante
step-forward-label = Paso →
step-back = Paso atrás
step-back-label = ← Atrás
to-start = Volver al inicio
play = Reproducir
pause = Pausa
speed = Velocidad
timeline = Línea de tiempo
position = { $cursor } / { $last }
position-round = iteración { $round } de { $last }
position-game = partida { $round } de { $last }
stride-round = Ronda
stride-round-name = Ronda: terminar esta iteración
stride-hundred = +100
stride-hundred-name = +100 iteraciones
naming = Cómo se muestran los nombres
naming-words = Palabras
naming-code = Código
more-settings = Más
panels = Paneles
look-inside = Mirar dentro
look-inside-at = Mirar dentro: { $contents }
inside-settings = ajustes
inside-scores = puntuaciones
inside-why = motivos
inside-sweep = gráfica
inside-spread = semillas
outline = Esquema del dibujo en texto
cancel = Parar
restore = Restablecer esta figura
menu = Compartir, insertar, guardar o presentar
menu-share = Compartir
menu-embed = Insertar
menu-save = Guardar como SVG
menu-present = Presentar
menu-leave = Dejar de presentar
menu-text = Texto para copiar
copy = Copiar
runs-part = **Aquí se separan.** { $caption }
caption-of-run = { $run } · { $caption }
panel-of-run = { $title }: { $run }
busy-planning = Planificando: { $steps } { $steps ->
    [one] paso
   *[other] pasos
}
busy-repairs = Buscando un cambio que dé un plan
busy-searching = Buscando: { $iterations } { $iterations ->
    [one] iteración
   *[other] iteraciones
}
busy-counting = Contando futuros
busy-sweep = Semilla { $done } de { $trials }

## Settings

reroll = Otra semilla
try-earlier = Probar { $method } antes
setting-order = Orden en { $task }
setting-search = Búsqueda
setting-rollback = reversión
setting-interleave = intercalar
setting-remember = recordar fallos
setting-look-ahead = anticipar
setting-skip-seen = omitir lo ya visto
setting-restart = reiniciar
setting-max-depth = Profundidad máx.
setting-max-steps = Límite de pasos
setting-max-nesting = Recursión máx.
option-search-first-method = primer método
option-search-backtrack = retroceso
option-search-cheapest = el más barato
option-max-depth-0 = sin límite
option-max-steps-0 = sin límite
setting-game = Juego
setting-moves = Jugadas
setting-arms = Tasas de victoria
setting-fixed = recompensas fijas
setting-health = Salud del caballero
setting-foe-health = Salud del bandido
setting-potions = Pociones del caballero
setting-foe-guarding = bandido en guardia
setting-foe-potions = Pociones del bandido
setting-iterations = Presupuesto
setting-milliseconds = Tiempo máx.
setting-seed = semilla
setting-seeds = Semillas combinadas
setting-trials = Semillas
setting-exploration = c
setting-final-rule = Regla final
setting-rollout = Partida simulada
setting-rollout-limit = Límite de partida
setting-chance-nodes = nodos de azar
setting-solver = resolutor
setting-reuse = reutilizar el árbol
setting-search-only-move = buscar en jugada forzada
setting-even-visits = Muestras iguales al inicio
setting-fault = Defecto
setting-play = Juegas
setting-exact = valores exactos
setting-parent-visits = Visitas del padre
setting-view-tree = Ver
setting-preset = El rival
option-preset-none = básico
option-preset-strongest = el más fuerte
option-game-tic-tac-toe = Tres en raya
option-game-connect-four = Cuatro en raya
option-game-skirmish = Escaramuza
option-game-bandit = Tres jugadas
option-game-own = Tu juego
option-milliseconds-0 = no
option-milliseconds-16 = 16 ms
option-milliseconds-100 = 100 ms
option-milliseconds-1000 = 1 s
option-final-rule-most-visits = más visitas
option-final-rule-best-mean = mejor media
option-rollout-uniform = uniforme
option-rollout-heuristic = heurística
option-rollout-limit-1000 = sin límite
option-play-off = no
option-play-first = primero
option-play-second = segundo
option-play-both = ambos lados
option-view-tree-path = camino
option-view-tree-whole = árbol entero
setting-view-branches = Ramas
option-view-branches-all = todas
option-view-branches-successful = con éxito
option-fault-none = ninguno
option-fault-one-perspective = solo puntúa un jugador
option-fault-biased-evaluation = evaluación sesgada
option-fault-no-dice = sin dados
option-fault-even-odds = azar inventado
option-fault-mixed-scales = escalas mezcladas
option-fault-huge-scale = recompensas enormes
option-fault-missing-rule = falta una regla

## Panels

panel-state = Mundo
panel-plan = Plan actual
panel-methods = Métodos candidatos
panel-algorithm = Algoritmo
panel-source = Dominio
panel-why = ¿Por qué?
panel-work = Trabajo
panel-scores = Puntuación = media + bonificación
panel-moves = Jugadas para elegir
panel-visits = Evolución de visitas
panel-means = Evolución de medias
panel-node = Este nodo
panel-holds = Además del árbol
panel-record = Registro de depuración
panel-sweep = Semillas que hallan la mejor jugada, por presupuesto
panel-spread = Visitas y elección, por semilla
panel-working = El cálculo
column-fact = hecho
column-value = valor
column-real = real
column-simulated = simulado
column-move = jugada
column-visits = visitas
column-mean = media
column-exact = exacto
task-stack = Pila de tareas: por hacer
facts-search = Buscar en { $count } { $count ->
    [one] hecho
   *[other] hechos
}
facts-relevant = Primero va lo que este paso leyó o cambió; luego, los hechos sobre sus objetos.
facts-first = Los primeros hechos que se cumplen. Cada paso sube los suyos al principio.
facts-found = { $count ->
    [0] No coincide ningún hecho que se cumpla ahora o se cumpliera al inicio.
   *[other] Coincidencias mostradas: { $shown } de { $count }.
}
work-steps = pasos dados
work-total = pasos en total
work-actions = acciones del plan
work-cost = coste acumulado

## HTN: captions

htn-start = { $count ->
    [0] No hay tareas que planificar.
   *[other] El planificador empieza con **{ $tasks }** por hacer, un plan vacío y una copia del mundo para probar.
}
    .plain = { $count ->
        [0] No hay tareas que planificar.
       *[other] La tarea es **{ $tasks }**. El planificador la pensará primero, sobre una copia del mundo.
    }
htn-open = **{ $task }** es una tarea compuesta y necesita un método: { $methods ->
    [0] no tiene ninguno.
    [one] solo tiene uno.
   *[other] tiene { $methods }, que se prueban en orden.
}
    .plain = **{ $task }** no cabe en una sola acción. { $methods ->
        [0] No hay ningún método para hacerlo.
        [one] Solo hay un método para hacerlo.
       *[other] Hay { $methods } métodos, y el planificador los prueba en orden.
    }
htn-skip = **{ $method }** se omite: { $needs }.
    .plain = **{ $method }** se omite, porque { $needs }.
htn-skip-foreseen = **{ $method }** se omite al anticipar: su subtarea { $subtask } { $needs }, y nada anterior puede cambiarlo.
    .plain = **{ $method }** se omite al mirar adelante: { $subtask } fallaría, porque { $needs }.
htn-no-condition = no tiene condiciones
htn-preferred = { $rivals ->
    [0] Es la única opción que queda, y
   *[other] Tiene la puntuación más { $least ->
        [yes] baja
       *[no] alta
    }:
} { $measure } es { $score }{ $rivals ->
    [0] .
   *[other] , frente a { $others }.
}
htn-choose = **{ $method }** sirve, pues { $reason }: { $count ->
    [0] { $task } termina sin hacer nada.
   *[other] { $task } pasa a ser { $subtasks }{ $ordered ->
        [yes] .
       *[no] , en cualquier orden permitido.
    }
}
    .plain = **{ $method }** sirve, porque { $reason }. { $count ->
        [0] No queda nada por hacer en { $task }.
       *[other] { $task } pasa a ser { $subtasks }{ $ordered ->
            [yes] .
           *[no] , en cualquier orden permitido.
        }
    }
htn-apply = **{ $task }** entra en el plan y cambia el mundo simulado: { $changes }.
    .plain = **{ $task }** entra en el plan. En el mundo imaginado, { $changes }.
htn-apply-idle = **{ $task }** entra en el plan. No cambia nada que el planificador registre.
htn-apply-enabled = **{ $task }** entra en el plan: requiere **{ $clause }**, y { $by } puso { $fact } en { $value } en el mundo simulado.
    .plain = **{ $task }** entra en el plan. Es posible porque en el mundo imaginado { $clause }, gracias a { $by }.
htn-block = **{ $task }** no entra en el plan: { $needs }.
    .plain = **{ $task }** no es posible, porque { $needs }.
htn-exhaust = **{ $task }** no tiene más métodos, así que el fallo sube a { $parent }.
htn-exhaust-root = **{ $task }** no tiene más métodos, ni una tarea superior a la que pasar el fallo.
htn-prune = **{ $task }** no se intenta: { $reason }.
htn-roll-back = { $reopened ->
    [yes] **Vuelta atrás:** { $task } había terminado, pero se reabre. Se deshace todo desde que eligió { $method }.
   *[no] **{ $method }** se revierte: el mundo simulado, el plan y la pila vuelven a estar como antes.
}
    .plain = { $reopened ->
        [yes] **Vuelta atrás:** { $task } había terminado, pero se reabre y se deshace todo desde que eligió { $method }.
       *[no] **{ $method }** se revierte: el planificador deshace todo lo que imaginó desde que lo eligió.
    }
htn-reorder = Empezar por { $first } no dio resultado: el planificador vuelve y empieza por **{ $instead }**.
htn-commit = **{ $task }** terminó, y esta búsqueda olvida para siempre sus métodos sin probar.
htn-miss-goal = Todas las tareas están hechas, pero la meta { $needs }.
    .plain = Todas las tareas están hechas, pero el objetivo no se cumple: { $needs }.
htn-lose-goal = **Al anticipar,** la meta { $needs }, y ninguna tarea pendiente puede cambiarlo.
    .plain = **Mirando adelante,** el objetivo es inalcanzable: { $needs }, y ninguna tarea pendiente puede cambiarlo.
htn-interleave = No se halló nada con las tareas sin orden por separado. La búsqueda reinicia y las deja **intercalarse**.
htn-restart = **Reinicio:** tras tantas reversiones, es probable que una elección temprana esté mal. La búsqueda empieza de nuevo, { $order ->
    [shortest] probando primero los métodos más cortos.
    [shuffled] con sus métodos y objetos barajados.
   *[written] en el orden escrito y con más paciencia.
}
htn-improve = Este plan cuesta **{ $cost }**, el mínimo por ahora. La búsqueda lo guarda y busca otro más barato.
route-start = **Reinicio:** aquí los métodos orientan poco, así que una segunda búsqueda ha calculado una ruta corta. El planificador empieza de nuevo y la sigue.
route-open = **{ $task }** es una tarea compuesta, y la ruta dice qué método usar.
route-wanders = Este plan tiene **{ $count }** acciones y quizá dé rodeos. La búsqueda lo guarda y busca uno más corto.
wrapper-whole = la lista de tareas por planificar
wrapper-constraints = las restricciones del problema
wrapper-test = El problema tiene restricciones, que se comprueban primero.
wrapper-open = El problema deja **{ $variables }** sin fijar en { $task }, así que el planificador tiene que elegir.
wrapper-choose = Con **{ $choice }**, al planificador le toca hacer { $tasks }.
wrapper-exhaust = No queda ninguna elección de objetos para **{ $task }**.
wrapper-roll-back = **Reversión:** esos objetos no llevaron a nada, así que se deshace todo desde que se eligieron para { $task }.
advice-skip-seen = Las tareas sin orden llegan al mismo estado en muchos órdenes: con el ajuste { $setting } solo se busca desde él una vez.
htn-deepen = Se cortó la recursión sin hallar nada. La búsqueda reinicia y deja anidar una tarea hasta el nivel **{ $nesting }**.
result-plan = **El plan es { $actions }**, con coste { $cost }. Aún no ha pasado nada en el mundo real.
result-cheapest = **El plan más barato es { $actions }**, con coste { $cost }: se descartó toda alternativa.
result-unproven = **El mejor plan hallado es { $actions }**, con coste { $cost }. Quizá no sea el más barato: { $limit }.
result-empty = **El plan está vacío.** Es un éxito: no hay nada que hacer.
result-no-plan = **No hay plan.** Se probaron todas las alternativas.
result-no-plan-because = **No hay plan** tras probarlo todo. En el mejor intento, { $obstacle }.
    .plain = **No hay plan.** Se probó todo, y { $obstacle }.
result-limit = **No se halló nada, pero puede haber plan:** { $limit }.

## HTN: parts of sentences

reading = { $fact } es { $value }
    .plain = «{ $fact }» es { $value }
met = { $clauses } ({ $readings })
met-many = { $first }, con { $count } condiciones más cumplidas
met-foreseen = sus subtareas encontrarán { $foreseen }
    .plain = sus subtareas verán que { $foreseen }
met-and-foreseen = { $met }, y sus subtareas encontrarán { $foreseen }
    .plain = { $met }, y sus subtareas verán que { $foreseen }
needs-match = requiere { $clause }, que no coincide con ningún hecho
needs = requiere { $clause }, pero { $readings }
needs-flag = requiere { $clause }, que es falso
needs-objects = requiere un objeto de un tipo que no tiene ninguno
    .plain = no hay objetos del tipo que necesita
obstacle-condition = { $needs }
    .plain = { $needs }
obstacle-need = { $task } { $needs }
    .plain = { $task } no es posible, porque { $needs }
obstacle-no-method = { $task } no tiene método que funcione
obstacle-last-method = ningún método de { $task } funciona: el último, { $method }, { $needs }
    .plain = ningún método de { $task } funciona. El último, { $method }, falla porque { $needs }
obstacle-pruned = se abandonó { $task }, pues { $reason }
obstacle-goal = la meta { $needs }
    .plain = el objetivo no se cumple, porque { $needs }
prune-repeat = { $short ->
    [yes] da vueltas
   *[no] el mismo estado y las mismas tareas pendientes ya salieron en este camino
}
prune-remembered = { $short ->
    [yes] ya falló
   *[no] el mismo estado y las mismas tareas pendientes ya fallaron
}
prune-seen = { $short ->
    [yes] ya visto
   *[no] esta pasada ya llegó al mismo estado y las mismas tareas pendientes
}
prune-inside = { $short ->
    [yes] dentro de sí misma
   *[no] está dentro de sí misma sin cambios, y esta pasada no lo permite
}
prune-nested = { $short ->
    [yes] muy anidada
   *[no] está dentro de sí misma sin cambios y supera el límite de { $limit } de esta pasada
}
prune-deep = { $short ->
    [yes] demasiado profunda
   *[no] supera la profundidad máxima de { $limit }
}
prune-cost = { $short ->
    [yes] coste { $total }, mejor { $best }
   *[no] el plan costaría al menos { $total }, y el mejor por ahora cuesta { $best }
}
limit-steps = la búsqueda paró en su límite de { $limit } { $limit ->
    [one] paso
   *[other] pasos
}
limit-depth = se cortaron ramas en la profundidad máxima de { $limit }
limit-nesting = la recursión se cortó en su límite de { $limit }
limit-memory = la búsqueda paró en su límite de memoria de { $megabytes } MB
limit-methods = quedaron métodos sin probar en tareas terminadas
limit-orders = las tareas sin orden se probaron en un solo orden
limit-rollback = { $method } no pudo terminar, y no hay reversión
fault-overflow = **La búsqueda paró:** un número creció demasiado.
fault-division = **La búsqueda paró:** el dominio divide entre cero.
fault-cost = **La búsqueda paró:** el coste de una acción salió negativo.
fault-kind = **La búsqueda paró:** un valor es de un tipo incorrecto.
fault-on-line = { $fault } Mira la línea { $line }.
note-unordered = en cualquier orden
note-score = puntuación { $score }
note-changes = { $changes }
    .plain = ahora { $changes }
note-exhausted = sin más métodos
note-rolled-back = revertido
note-shared = la misma tarea
note-depth = profundidad { $depth }
rows-earlier = ↑ { $count } antes
rows-later = ↓ { $count } después
htn-outline = { $label }, { $role ->
    [task] tarea compuesta
    [method] método
   *[action] acción
}, { $status ->
    [waiting] sin probar
    [open] en curso
    [done] en el plan
    [skipped] se omitió
    [failed] falló
   *[undone] se deshizo
}. { $note }
htn-algorithm =
    repite: toma la tarea de arriba
      una acción imposible: vuelve
      otra acción: aplícala, añádela al plan
      compuesta: prueba su siguiente método
        si su condición es falsa: omítelo
        si no: instantánea y apila tareas
        si no quedan métodos: vuelve
    volver: restaura y prueba otro método
    si no quedan tareas: devuelve el plan
    si no quedan instantáneas: no hay plan
plain-truth = { $truth ->
    [yes] sí
   *[no] no
}
plain-flag = «{ $fact }» es { $truth ->
    [yes] cierto
   *[no] falso
}
plain-compared = «{ $left }» { $related }
plain-measured = «{ $left }» es { $value }, que { $related }
plain-relation = { $relation ->
    [equal] es { $right }
    [unequal] no es { $right }
    [less] es menos de { $right }
    [not-less] no es menos de { $right }
    [at-least] es al menos { $right }
    [more] es más de { $right }
    [not-more] no es más de { $right }
   *[at-most] es como mucho { $right }
}

## HTN: why

why-hint = Selecciona una acción, un método o una tarea del árbol para ver por qué se usó, o por qué no.
why-planned = **{ $task }** está en el plan porque { $count ->
    [0] se pidió.
   *[other] { $choices }.
}
why-chose = { $task } eligió { $method }
why-enabled = Requiere { $clause }: **{ $by }** puso { $fact } en { $value }.
    .plain = Gracias a **{ $by }**, { $clause }.
why-from-start = Requiere { $clause }: { $fact } era { $value } desde el inicio.
    .plain = Desde el principio, { $clause }.
why-no-needs = No tiene requisitos.
why-task = **{ $task }** se hace con su método { $method }.
why-untried = **{ $method }** no se ha probado: { $earlier } va antes y sirve.
why-passed = **{ $method }** se probó antes y no llevó a un plan.
why-rolled-back = **{ $method }** servía, pero se revirtió: { $obstacle }.
why-status = **{ $name }** { $status ->
    [waiting] aún no se ha alcanzado.
    [undone] se descartó al revertir un método superior.
   *[other] está en curso.
}
diagnosis = Mejor intento en **{ $task }**, { $version ->
    [0] con el mundo inicial:
    [one] tras un cambio en el mundo simulado:
   *[other] tras { $version } cambios en el mundo simulado:
}
    .plain = El planificador llegó más cerca en **{ $task }**:
diagnosis-attempt = **{ $method }**: { $obstacle }.
diagnosis-outside = En el mejor intento, { $obstacle }.
repairs = { $count ->
    [0] No se halló ningún cambio de hasta tres hechos que dé un plan
   *[other] Cambios mínimos que dan un plan
}

## HTN: the tour of a domain

tour-start = Este dominio tiene { $facts } { $facts ->
    [one] variable de estado
   *[other] variables de estado
}, { $tasks } { $tasks ->
    [one] tarea compuesta
   *[other] tareas compuestas
}, { $methods } { $methods ->
    [one] método
   *[other] métodos
} y { $actions } { $actions ->
    [one] acción
   *[other] acciones
}. Elige algo o ve paso a paso.
tour-task = **{ $task }** es una tarea compuesta: el nombre de algo que hacer. Sus métodos: { $methods }.{ $uses ->
    [one] {""}
   *[other] {" "}Se escribe una vez y se usa { $uses } veces.
}
tour-method = **{ $method }** es un método: una forma de hacer { $task }, { $count ->
    [0] sin hacer nada
   *[other] con { $subtasks }
}. { $condition }
tour-always = No tiene condiciones.
tour-prefers = Prueba primero los objetos con { $least ->
    [yes] menor
   *[no] mayor
} { $score }.
tour-unmet = Ahora no: { $needs }.
tour-when = Sirve cuando { $clauses }{ $holds ->
    [yes] , como ahora.
   *[no] .
}
tour-action = **{ $action }** es una acción. Requisitos: { $needs }. Efectos: { $sets }. Coste: { $cost }.
tour-nothing = ninguno

## MCTS: names

move-cell = casilla { $number }
move-column = columna { $number }
move-count = { $count ->
    [one] 1 jugada
   *[other] { $count } jugadas
}
visit-count = { $visits ->
    [one] 1 visita
   *[other] { $visits } visitas
}
the-root = la raíz
root-label = Ahora
player-mark = { $number ->
    [1] X
   *[2] O
}
player-disc = { $number ->
    [1] Rojo
   *[2] Amarillo
}
player-fighter = { $number ->
    [1] Caballero
   *[2] Bandido
}
player-alone = ti
player-number = Jugador { $number }
standing-to-move = { $alone ->
    [yes] te toca
   *[no] juega { $player }
}
standing-chance = tocan los dados
standing-won = gana { $player }
standing-drawn = { $alone ->
    [yes] se acabó
   *[no] empate
}
proof-loss = derrota
proof-draw = empate
proof-win = victoria
exact-loss = 0 pierde
exact-draw = ½ empata
exact-win = 1 gana
phase-select = 1 Selección
phase-expand = 2 Expansión
phase-simulate = 3 Simulación
phase-back-up = 4 Retroprop.

## MCTS: captions

mcts-start = { $inherited ->
    [0] El árbol es solo su raíz: **{ $standing }**, con { $moves ->
        [one] una jugada legal
       *[other] { $moves } jugadas legales
    } y aún sin estadísticas.
   *[other] La raíz (**{ $standing }**) empieza con { $inherited } visitas de la búsqueda anterior.
}
mcts-stay = La selección para en **la raíz**: aún tiene { $untried ->
    [one] una jugada sin probar.
   *[other] { $untried } jugadas sin probar.
}
mcts-exploit = La selección toma **{ $name }** para { $owner }, con puntuación { $score }: ninguna otra jugada supera su media de { $mean }.
mcts-explore = La selección toma **{ $name }** para { $owner }, con puntuación { $score }: { $leader } tiene mejor media, pero { $name } solo lleva { $visits ->
    [one] una visita.
   *[other] { $visits } visitas.
}
mcts-by-prior = La selección toma **{ $name }** para { $owner }, con puntuación { $score }: su media de { $mean }, más una bonificación que crece con su probabilidad previa.
mcts-rotate = Le toca a **{ $name }**: cada jugada recibe { $visits } { $visits ->
    [one] muestra
   *[other] muestras
} antes de favorecer a ninguna.
mcts-sample = Se tiran los dados y sale **{ $name }**, un resultado que el árbol ya tiene.
mcts-expand = La expansión añade **{ $name }** al árbol{ $untried ->
    [0] : era la última jugada sin probar aquí.
    [one] ; aquí queda una jugada sin probar.
   *[other] ; aquí quedan { $untried } jugadas sin probar.
}
mcts-expand-outcome = Se tiran los dados y sale **{ $name }**, un resultado nuevo, que se añade al árbol.
mcts-rollout = Desde el nodo nuevo, la simulación { $moves ->
    [0] tira los dados
    [one] hace una jugada rápida
   *[other] hace { $moves } jugadas rápidas
} hasta el final: **{ $standing }**, que vale { $reward } para { $owner }.
mcts-try = La simulación prueba { $name } una vez y obtiene **{ $reward }**.
mcts-over = No hay nada que simular tras { $name }: **{ $standing }**, que vale { $reward } para { $owner }.
mcts-cut = La partida simulada se corta tras { $moves ->
    [one] una jugada
   *[other] { $moves } jugadas
}, y la evaluación estima **{ $reward }** para { $owner }.
mcts-proven = No hace falta simular { $name }: está demostrado que vale **{ $reward }** para { $owner }.
mcts-back-up = La retropropagación suma una visita a { $nodes } { $nodes ->
    [one] nodo
   *[other] nodos
}. El de **{ $name }** puntúa para { $owner }: gana { $reward } y su media queda en { $mean }.
mcts-standing = { $name } { $mean } ({ visit-count })
mcts-standings = Medias tras **{ $iterations }** { $iterations ->
    [one] muestra
   *[other] muestras
}: { $leaders }.
mcts-answer = Tras { $iterations } { $iterations ->
    [one] iteración
   *[other] iteraciones
} elige **{ $name }**, { $rule ->
    [yes] la jugada más visitada
   *[no] la jugada con mejor media
}: { $visits } { $visits ->
    [one] visita
   *[other] visitas
}, media { $mean }.
mcts-rules-differ = { $answer } { $rule ->
    [yes] La mejor media es de
   *[no] La más visitada es
} { $other }.
mcts-tie = { $answer } La media deshizo un empate en visitas.
mcts-memory = { $answer } El árbol llegó a su límite de { $megabytes } MB.
mcts-only-move = La única jugada legal es **{ $name }**, así que se juega sin buscar.
mcts-no-move = No hay jugada que elegir: **{ $standing }**.
mcts-solved = Tras { $iterations } { $iterations ->
    [one] iteración
   *[other] iteraciones
}, el resolutor demuestra que **{ $name }** acaba en { $proof }.
mcts-node = { $name }: { $visits ->
    [one] 1 visita
   *[other] { $visits } visitas
}, media { $mean } para { $owner }
mcts-algorithm =
    repite hasta agotar el presupuesto:
      baja por la mayor puntuación
      añade una jugada sin probar
      sigue jugando al azar
      puntúa cada nodo al volver
    elige jugada con la regla final
tree-legend = Cada jugada muestra sus visitas y su media
board-real = La partida real
board-imagined = La partida que imagina
game-count = { $games ->
    [one] 1 partida
   *[other] { $games } partidas
}
tally-won-of = ganó { $won } de { $games }
tally-won = ganó { $won }
tally-of = de { $games }
tally-drew = empató { $drawn }
key-won = ganó
key-drew = empató
key-lost = perdió
key-whose = , para quien jugó ahí
key-whose-short = , de quien jugó
games-record = { $drawn ->
    [0] ganado { $won } de { $games }
   *[other] { $won ->
        [0] empatado { $drawn } de { $games }
       *[other] ganado { $won } y empatado { $drawn } de { $games }
    }
}
games-node = { $name }: { $owner } ha { $record }
games-start = **{ $standing }**, con { move-count } para elegir. Todavía no ha imaginado ninguna partida.
games-exploit = La selección sigue **{ $name }** para { $owner }. Ninguna jugada va mejor: ha { $record }.
games-explore = La selección da otra oportunidad a **{ $name }** para { $owner }. Va peor que { $leader }, pero solo lleva { game-count }.
games-rollout = { $moves ->
    [0] En esta partida imaginada no queda nada que elegir
    [one] La simulación acaba la partida imaginada con una jugada rápida
   *[other] La simulación acaba la partida imaginada con { $moves } jugadas rápidas
}: **{ $standing }**.
games-won = Esa partida **la ganó { $winner }**. Al subir, cada jugada de { $winner } suma una victoria, y cada una de { $loser }, una derrota.
games-drawn = Esa partida fue **un empate**. Al subir, cada jugada suma un empate, que vale media victoria.
games-answer = Tras imaginar { game-count }, juega **{ $name }**. Es la jugada más probada, y ha { $record }.
games-standings = Tras { game-count }, **{ $name }** es la jugada más probada. Ha { $record }.
whole-legend = { $nodes } { $nodes ->
    [one] nodo
   *[other] nodos
}. Más ancho, más visitas; más oscuro, mejor media.
folded-moves = ⋯ { $count } más
zoom-in = Acercar
zoom-out = Alejar
zoom-reset = Ver el árbol entero
pan-left = A la izquierda
pan-right = A la derecha
zoom-to-node = Enfocar
fold-node = Plegar
node-move = jugada de entrada
node-mean = media { $mean }
node-total = total para { $owner }
node-children = hijos
node-untried = jugadas sin probar
holds-root = instantánea raíz
holds-rollout = partida simulada
holds-reward = recompensa
holds-random = estado del azar
holds-budget = presupuesto restante
record =
    juego: { $game }
    jugadas hechas: { $moves }
    semilla: { $seed }, iteraciones: { $spent }
    c: { $exploration }, regla final: { $rule ->
        [yes] más visitas
       *[no] mejor media
    }
    partidas: { $heuristic ->
        [yes] heurísticas
       *[no] al azar
    }, hasta { $limit } jugadas{ $solver ->
        [yes] , con resolutor
       *[no] {""}
    }
    su respuesta: { $result }
record-result = { $name }, { visit-count }, media { $mean }
record-replay = Repetir desde este registro
record-empty = Completa una ronda para poder repetirla.
record-replayed = **Repetida:** esta búsqueda se ejecutó desde el registro.

## MCTS: playing against it

play-move = Jugar { $name }
take-back = Deshacer
new-game = Otra partida
play-waiting = { $over ->
    [yes] Fin de la partida: **{ $standing }**.
   *[no] **Te toca** ({ $standing }). Elige en el tablero.
}
play-reply = { $moved ->
    [yes] Tú: { $yours }. Responde con
   *[no] Abre con
} **{ $reply }** ({ $visits } de { $iterations } { $iterations ->
    [one] visita
   *[other] visitas
}). { $over ->
    [yes] Fin de la partida: **{ $standing }**.
   *[no] Juega, o retrocede para ver por qué.
}
opponent-piles = Partidas que imaginó, según su primera jugada
opponent-thinking = { $games ->
    [0] El rival empieza a pensar…
   *[other] Lleva **{ game-count }** en la cabeza, y prefiere la { $name }…
}
opponent-moved = { $games ->
    [0] {""}
   *[other] Imaginó **{ game-count }** y eligió la { $name }.{" "}
}Te toca: pulsa una columna para soltar una ficha { $side ->
    [1] roja
   *[2] amarilla
}.
opponent-won = **Gana el rival,** con cuatro en raya. Deshaz una jugada o empieza de nuevo.
opponent-drew = El tablero está lleno: es **un empate**.
opponent-lost = **¡Ganas tú!** Eso no lo imaginó. ¿Puedes con un rival más fuerte?
position-fight = combate { $number } de { $last }
fights-heading = Combates que imaginó, según su primera jugada
fights-record = ganado { $won } de { $games }
fights-start = Le toca al caballero, y el rival **aún no ha imaginado ningún combate**.
fights-one = El combate imaginado { $number } empieza con **{ $name }**, y el caballero { $won ->
    [yes] **gana**.
   *[no] **pierde**.
}
fights-so-far = Tras { $games } combates imaginados, **{ $name }** parece lo mejor. Ha { $record }.
fights-answer = Tras { $games } combates imaginados, el rival elige **{ $name }**, la jugada { $most ->
    [yes] que más probó.
   *[no] con mejores resultados.
} Ha { $record }.
fights-move = **{ $name }** ha { $record }.
board-column = Columna { $number }, desde abajo: { $discs }
board-row = Fila { $number }: { $marks }
board-empty = vacía

## MCTS: sweeps, the calculator and the census

sweep-start = Buscando en la misma posición con { $trials } { $trials ->
    [one] semilla
   *[other] semillas
}.
sweep-tally = Con { $budget } { $budget ->
    [one] iteración
   *[other] iteraciones
}, **{ $right } de { $trials }** { $trials ->
    [one] semilla
   *[other] semillas
} { $right ->
    [one] halla
   *[other] hallan
} la mejor jugada ({ $best }){ $compared ->
    [yes] {" "}con «{ $own }», frente a { $baseline } con «{ $other }».
   *[no] .
}
sweep-axis = Semillas que aciertan, por iteraciones
open-seed = Usar semilla { $seed }
line-fault-none = correcta
line-fault-one-perspective = defectuosa
line-fault-biased-evaluation = defectuosa
line-fault-no-dice = defectuosa
line-fault-even-odds = defectuosa
line-fault-mixed-scales = defectuosa
line-fault-huge-scale = defectuosa
line-fault-missing-rule = defectuosa
line-rollout-limit-1000 = gana o pierde
line-rollout-limit-2 = evaluación
line-chance-nodes-true = nodos de azar
line-chance-nodes-false = sin ellos
ucb-formula = media + c × √(ln(visitas del padre) / visitas)
never-visited = sin visitas
calculator = { $visits ->
    [0] Le toca a **{ $name }**: no tiene visitas, así que su puntuación es infinita.
   *[other] Le toca a **{ $name }**, con la mayor puntuación: media { $mean } + bonificación { $bonus } = { $score }.
}
census = { $depth ->
    [0] Una posición, y aún nada explorado.
    [one] A una jugada hay **{ $count }** futuros.
   *[other] A { $depth } jugadas hay **{ $count }** futuros.
}

## Quizzes and progress

quiz = Test
quiz-count = Pregunta { $number } de { $total }
quiz-right = Correcto.
quiz-wrong = No exactamente.
quiz-answer = Por qué ✓ es la correcta:
quiz-check = Comprobar
order-hint = Pulsa las acciones en orden.{ $spare ->
    [yes] {" "}No las necesitarás todas.
   *[no] {""}
} Vuelve a pulsar una para quitarla.
order-then = { $first } → { $last }
order-yours = Tu orden: { $actions }
order-key = El orden es { $actions }.
number-hint = { $exact ->
    [yes] Escribe el número exacto.
   *[no] Escribe un número. Puede desviarse hasta { $within }.
}
number-unread = Eso no es un número. Escribe solo cifras, como 12 o 0,5.
number-key = La respuesta es { $value }.
quiz-see-run = Ver la ejecución
quiz-next = Siguiente pregunta
quiz-previous = Anterior
quiz-finish = Ver tu resultado
quiz-score = Acertaste { $right } de { $total }.
quiz-review = Revisar respuestas
quiz-retry = Repetir { $missed ->
    [one] la que fallaste
   *[other] las { $missed } que fallaste
}
quiz-reset = Empezar de nuevo
download-answers = Descargar mis respuestas
undo = Deshacer
undo-start-again = Deshacer el reinicio
cannot-save = Este navegador no puede guardar tu progreso, que durará hasta que salgas de la página.
flaw-no-questions = El test «{ $question }» no tiene preguntas.
flaw-repeated-id = En la pregunta «{ $question }» hay un id repetido.
flaw-few-options = La pregunta «{ $question }» necesita al menos dos opciones.
flaw-not-one-right = La pregunta «{ $question }» necesita exactamente una opción con "right": true.
flaw-spec = No se puede leer la figura o la ejecución de la pregunta «{ $question }».

## Errors

error-missing = No se pudo cargar el archivo { $file }.
error-no-scenario = Esta figura necesita un atributo scenario o un dominio propio.
error-scenario-name = «{ $name }» no es un nombre de escenario: solo puede tener letras, dígitos y guiones.
error-json = No se puede leer { $file }: { $reason }.
error-no-domain = Este escenario necesita un dominio.
error-own-problem = El problema
error-own-domain = El dominio
error-at = { $file }, línea { $line }, columna { $column }: { $message }
error-snippet = No se puede leer «{ $text }»: { $message }
error-setting = Aquí no existe el ajuste «{ $key }». Existen: { $known }.
error-not-among = { $key } no puede ser «{ $value }». Puede ser: { $known }.
error-range = { $key } debe ser un { $whole ->
    [yes] número entero
   *[no] número
} de { $least } a { $most }, no «{ $value }».
error-number = { $key } debe ser un número como 3 o 1.5, no «{ $value }».
error-move-text = «{ $text }» no es una jugada. Las jugadas son números a partir de 1.
error-move-illegal = No se puede hacer la jugada { $index }: { $number } no es legal ahí.
error-move-late = La jugada { $index } llega tras el final de la partida.
error-arms = «{ $value }» no es una lista de hasta nueve tasas de victoria, como Attack:0.6, Defend:0.4.
error-state = «{ $value }» no es un valor inicial, como ammo = 0.
error-game = El juego falló: { $reason }
error-step = El paso debe ser un número entero o «end», no «{ $value }».
error-input = «{ $value }» no es una entrada, como 3:ammo = 0.
error-version = Este formato es de la versión { $version }, que esta edición de Planscope no conoce.
error-link = Este enlace está dañado o incompleto.
link-unusable = No se pudo usar el enlace, así que esta es la figura de la lección. { $reason }
error-link-long = Un enlace admite como máximo 1 MB de texto.

## Mistakes in a domain

mistake-too-long = el texto supera el límite de { $megabytes } MB
mistake-too-deep = esto supera el límite de anidamiento de { $limit }
mistake-orderings = con esto, las relaciones de orden entre subtareas superan el límite de { $limit }
mistake-encoding = esto no es texto UTF-8; guarda el archivo con la codificación UTF-8
mistake-character = el carácter «{ $character }» ({ $code }) no significa nada aquí
mistake-misspelt = escribe «{ $instead }» en vez de «{ $found }»
mistake-decimal-comma = escribe los decimales con punto, como en 1.5
mistake-number = esto no es un número
mistake-number-precise = un número puede tener como máximo seis decimales
mistake-number-large = este número es demasiado grande
mistake-unexpected = se esperaba { $expected }, pero hay «{ $found }»
mistake-ended = se esperaba { $expected }, pero el texto acaba aquí
mistake-unclosed = este «{ $symbol }» nunca se cierra
mistake-chained = las comparaciones no se encadenan; únelas con «and»
mistake-unknown = no hay { $kind ->
    [type] ningún tipo
    [task] tarea ni acción
    [object] objeto ni constante
    [predicate] predicado ni función
    [variable] ningún parámetro
    [label] ninguna subtarea
   *[value] variable ni objeto
} con el nombre «{ $name }»
mistake-suggestion = { $mistake }; ¿querías decir «{ $name }»?
mistake-duplicate = «{ $name }» se declara dos veces
mistake-type = se esperaba un valor de tipo { $expected }, pero este es de tipo { $found }
mistake-circular-types = estos tipos son circulares: seguir los padres desde este lleva de vuelta a él
mistake-arity = «{ $name }» lleva { $expected ->
    [one] 1 argumento
   *[other] { $expected } argumentos
}, no { $found }
mistake-undeclared = declara antes «{ $name }», con los tipos de sus argumentos y un valor por defecto
mistake-not-constant = un valor inicial debe ser una constante
mistake-not-assignable = «{ $name }» no está declarada en «state», así que no se puede asignar
mistake-not-enumerable = los valores de «{ $name }» no se pueden enumerar; usa un tipo declarado
mistake-negative-cost = un coste no puede ser negativo
mistake-missing-plan = indica qué tarea planificar, con una línea como «plan MiTarea»
hddl-unsupported = «{ $name }» no forma parte del HDDL que lee Planscope, o no va aquí
hddl-other-format = esto parece { $name }, que Planscope no lee. Lee HDDL y su propio lenguaje .htn
hddl-plain-pddl = esto parece PDDL simple, que tiene acciones pero no tareas. Planscope lee HDDL, que añade «:task» y «:method» al dominio, y «:htn» al problema
hddl-temporal = «{ $name }» pertenece al PDDL temporal, con acciones durativas, que Planscope no lee. Lee HDDL en el que las acciones no duran
hddl-unopened = este «)» no cierra nada
hddl-closed-early = la definición acaba aquí, antes de su «{ $name }»: sobra un «)» o falta «(define»
hddl-not-hddl = esto no es HDDL, que empieza por «(define». Solo HDDL viene en dos archivos
hddl-missing-domain = esto es un problema HDDL; indica también su dominio
hddl-missing-problem = esto es un dominio HDDL; indica también un problema
hddl-second = { $domain ->
    [yes] este es un segundo dominio; indica un dominio y un problema
   *[no] este es un segundo problema; indica un dominio y un problema
}
hddl-other-domain = este problema es para el dominio «{ $wanted }», pero el dominio dado es «{ $given }»
hddl-missing-field = aquí falta «{ $name }»
hddl-only-actions = «{ $name }» no se admite aquí: ponlo en una acción
hddl-method-of-action = «{ $name }» es una acción, así que no puede tener un método
hddl-circular = estas relaciones de orden forman un ciclo
hddl-not-of-type = «{ $name }» no es de tipo { $kind }
hddl-instances = esto supera el límite de { $limit } combinaciones de objetos
hddl-inside-when = «{ $name }» no se admite dentro de «when»
hddl-function = la función «{ $name }» solo se admite como coste de una acción
hddl-increase = «increase» solo se admite para (total-cost), fuera de «when» y «forall»
hddl-metric = la única «:metric» admitida es minimize (total-cost)
hddl-incomplete-line = esta línea acaba antes del nombre de su tarea o método
expected-definition = «(domain» o «(problem»
expected-section = una sección, como «(:action» o «(:init»
expected-keyword = una palabra clave, como «:parameters»
expected-variable = una variable, que empieza por «?»
expected-ordering = una relación de orden, como (< primera segunda)
expected-id = un id, que es un número entero
expected-declaration = «state», «ask», «type», «enum», «task», «action», «plan», «goal» o «test»
expected-method = «method» o «{"}"}»
expected-action-part = «needs», «sets» o «{"}"}»
expected-name = un nombre
expected-value = un valor
expected-assignment = «=», «+=» o «-=»
expected-symbol = «{ $symbol }»
expected-more-or = «,» o «{ $symbol }»

## Episodes

position-tick = tick { $tick } / { $last }
clear-inputs = Reiniciar
setting-notice = Mirar
setting-respond = Responder
setting-period = Ticks entre revisiones
setting-ticks = Ticks
setting-leak = fuga del estado simulado
setting-think = ver cómo planifica
option-notice-before-action = antes de actuar
option-notice-sensors = sensores
option-notice-periodic = periódico
option-respond-replan = replanificar
option-respond-hand-up = pasar arriba
option-respond-compensate = compensar
panel-course = Plan actual
panel-thinking = Pila de tareas
panel-loop = En cada tick
panel-policies = Cada política, por ahora
execution-cursor = Cursor de ejecución ▸
column-believed = estado real
column-game = el juego
column-notice = detectar
column-wasted = perdidos
column-replans = replanif.
column-steps = pasos
speech-noticed = ✕ plan roto
speech-planning = planificando…
speech-idle = inactivo
episode-unplanned = Aún sin plan
scene-detail = { $label }: { $detail }
scene-imagined = Solo en la imaginación: { $label }
errand-disturbed = Ahora **{ $changes }**.
errand-noticed = ¡Eso estropea el plan! **{ $task }** no es posible, porque { $needs }.
errand-kept = { $who } revisa el plan. Aún sirve, así que **nada cambia**.
errand-planned = { $who } piensa antes de moverse. El plan: **{ $plan }**.
errand-replanned = { $who } vuelve a pensar. El nuevo plan: **{ $plan }**.
errand-better = { $who } ve una forma mejor: **{ $plan }**.
errand-doing = { $who } sigue el plan. Paso { $number } de { $count }: **{ $task }**.
errand-doing-instead = Ahora que { $changes }, hay un plan nuevo. Primero: **{ $task }**.
errand-stuck = **{ $who } no sabe qué hacer,** porque { $reasons }. Cambia eso y habrá un plan nuevo.
episode-start = El mundo está en su estado inicial, y el agente **aún no tiene plan**.
episode-disturbed = { $count ->
    [0] El mundo ya está así, y nada cambia.
   *[other] **El mundo cambia:** { $changes }. El plan no lo sabe.
}
    .plain = { $count ->
        [0] El mundo ya está así, de modo que nada cambia.
       *[other] **El mundo cambia:** ahora { $changes }. El plan no sabe nada.
    }
episode-check = { $notice ->
    [sensors] Salta un sensor y se revisa el plan
    [periodic] Toca la revisión periódica
   *[before-action] Se revisa la próxima acción antes de empezar
}
episode-kept = { episode-check }: el plan aún sirve y nada tiene más prioridad, así que **continúa**.
episode-noticed = { episode-check }: **{ $task }** { $needs }{ $leaked ->
    [yes] , o eso cree el agente.
   *[no] . El plan está roto.
}
    .plain = { episode-check }: **{ $task }** no es posible, porque { $needs }{ $leaked ->
        [yes] , o eso cree el agente.
       *[no] . El plan está roto.
    }
planned-afresh = Sin plan en marcha, el agente planifica
planned-again = El agente replanifica desde arriba
planned-hand-up = El fallo sube a { $task }, que se replanifica
planned-compensation = Se planifica la compensación declarada, { $task }
planned-takeover = Ahora sirve un método más prioritario, que toma el control
episode-planned = { $why }: { $count ->
    [0] **el plan está vacío**.
   *[other] **{ $plan }**.{ $leak ->
        [yes] {" "}Sus efectos se filtran al estado del agente.
       *[no] {""}
    }
}
episode-no-plan = { $why }, pero **no hay plan**.
episode-limit = { $why }, pero no se halla nada: { $limit }.
episode-wasted = { $wasted ->
    [yes] {" "}Tick perdido: este plan ya no puede salir bien.
   *[no] {""}
}
episode-working = **{ $task }** se ejecuta: tick { $done } de { $of }.{ episode-wasted }
episode-finished = **{ $task }** termina{ $count ->
    [0] .
   *[other] , y el mundo real cambia: { $changes }.
}{ episode-wasted }
    .plain = **{ $task }** termina{ $count ->
        [0] .
       *[other] . En el mundo real, { $changes }.
    }{ episode-wasted }
episode-failed = **{ $task } falla** al terminar: { $needs }.
    .plain = **{ $task } falla** en el último momento, porque { $needs }.
episode-mishap = **{ $task } falla** aunque cumplía sus requisitos. El fallo deja { $changes }.
    .plain = **{ $task } falla** aunque se cumplían sus condiciones. Ahora { $changes }.
episode-idle = El agente **no hace nada**: { $leaked ->
    [yes] cree que el trabajo ya está hecho.
   *[no] { $planned ->
        [yes] su plan está vacío.
       *[no] no tiene plan.
    }
}
tick-loop =
    recoge los cambios del mundo
    si toca mirar, revisa el plan
      si está roto: responde
      si hay uno mejor: cambia de plan
    si no hay plan: haz uno
    ejecuta un tick de la acción actual
      si falla: responde
    responder: replanifica, sube o compensa

## The playground’s figures

menu-playground = Abrir en el laboratorio
stale = El texto tiene errores. Esta es la última ejecución válida.
mend-first = Este borrador tiene errores. Corrígelos para poder ejecutarlo, compartirlo y exportarlo.
notes = Errores y avisos
debug-over = Saltar
debug-out = Salir
debug-continue = Continuar
setting-view-failures = parar en los fallos
setting-states = Estados a probar
change-now = Cambiar un valor ahora
panel-unused = Métodos que nunca se usan
panel-tried = Valores probados
gaps = { $all ->
    [yes] De **las { $tried }** combinaciones de los valores probados
   *[no] De **una muestra de { $tried }** estados iniciales
}, **{ $gaps }** no { $gaps ->
    [one] tiene
   *[other] tienen
} plan{ $unknown ->
    [0] {""}
   *[other] {" "}y en { $unknown } se llegó a un límite
}. { $unused ->
    [0] Cada método se usa en algún plan.
    [one] Un método nunca se usa.
   *[other] { $unused } métodos nunca se usan.
}

## Rivals and hybrids

rival = **{ $doing }**. Trabajo: { $work }.{ $reached ->
    [yes] {" "}Abatido en el tick **{ $tick }**.
   *[no] {""}
}
panel-statuses = Ramas en este tick
tree-condition = si { $condition }
tree-otherwise = si no
panel-open-list = Lista abierta y plan
panel-decomposition = Descomposición
goap-open = meta: { $goal }
goap-no-route = No hay ruta a **{ $goal }**: { $unmet } sigue sin cumplirse.
    .plain = No hay ruta a **{ $goal }**: ninguna acción logra el estado «{ $unmet }».
setting-hybrid = Métodos
option-hybrid-one-branch = en una rama
option-hybrid-every-turn = en cada turno
setting-cost-weight = Peso del coste en la recompensa
hybrid-asks = El planificador llega a **{ $task }**. En vez de tomar el primer método que sirve, pregunta a una búsqueda en árbol cuál es mejor.
hybrid-returns = De vuelta en el planificador: la búsqueda eligió **{ $method }**, que pasa a ser el primer método de { $task }.
knight-htn = HTN
knight-mcts = MCTS
knight-one-branch = una rama
knight-every-turn = cada turno
panel-wins = Combates ganados, en %, con intervalos del 95 %
matches = En **{ $trials }** { $trials ->
    [one] combate
   *[other] combates
} con { $budget } { $budget ->
    [one] iteración
   *[other] iteraciones
} por jugada, el caballero gana: { $shares }.
matches-axis = Victorias, según iteraciones por jugada
mcts-dropped = La búsqueda anterior predijo otra posición, así que **su árbol se descarta** y esta empieza de cero.
page-copy = Copiar

## Predicting, and the reader’s record

predict = predecir cada elección
predict-method = ¿Qué método usará { $task }?
predict-waiting = Avanza hasta la próxima elección.
predict-none = ninguno
predict-move = ¿Qué jugada tomará la selección para { $owner }?
predict-hidden = Las puntuaciones se ocultan hasta que elijas. El padre tiene { visit-count } y c es { $exploration }.
predict-verdict = { $verdict ->
    [right] **Correcto.**
    [tie] **Correcto:** hay empate.
   *[wrong] **No exactamente.**
} { $caption }
practice-again = Otras preguntas
missed-not-begun = cuestionario sin empezar
missed-tally = Aciertos: { $right } de { $total }{ $left ->
    [0] {""}
   *[other] , { $left } sin responder
}
progress-confirm = ¿Borrar tus marcas, respuestas y retos resueltos? Lo que escribiste, allí y en el laboratorio, se conserva.

## Names in the scenarios

names =
    HTN: the designer’s methods = HTN: los métodos del diseñador
    The short version beside our planner = La versión corta junto a nuestro planificador
    mortar = mortero
    Our planner = Nuestro planificador
    Dirty the rifle = Ensuciar el rifle
    Fights = Combates
    2 against 6 = 2 contra 6
    4 against 4 = 4 contra 4
    A behaviour tree, GOAP and HTN in one arena = Un árbol de comportamiento, GOAP y HTN en una arena
    A cook who makes dinner again and again, in a village that the reader keeps changing. = Un cocinero que hace la cena una y otra vez, en un pueblo que el lector no deja de cambiar.
    A designer's rules for the knight's next moves. The planner takes every attack for a hit. = Reglas de diseño para las jugadas del caballero. El planificador da cada ataque por acertado.
    A designer's tactics for the knight. The state mirrors the skirmish; Attack, Defend and Heal are its moves. = Tácticas de diseño para el caballero. El estado refleja la escaramuza, y las acciones son sus jugadas.
    A guard decides what to do = Un guardia decide qué hacer
    A neighbour brings a side = Un vecino trae guarnición
    A plan with a search inside it = Un plan con una búsqueda dentro
    A rollout cut short = Una partida simulada interrumpida
    A simulator that lacks a rule = Un simulador al que le falta una regla
    A soldier chooses an attack = Un soldado elige un ataque
    A soldier for a small game. Attack is written once, and used by three tactics. = Un soldado para un juego pequeño. Atacar se escribe una vez y lo usan tres tácticas.
    A soldier in a world that changes = Un soldado en un mundo que cambia
    A soldier’s domain = El dominio de un soldado
    A tree of 100,000 iterations = Un árbol de 100 000 iteraciones
    Ability = Capacidad
    Added late. No method uses it, so only a planner that ignores methods can. = Añadida tarde. Ningún método la usa: solo puede un planificador que ignore los métodos.
    Aim = Apuntar
    An empty plan = Un plan vacío
    Approach = Acercarse
    As written: fight, flee, wait = Original: luchar, huir, esperar
    Attack = Atacar
    Attack’s mean = Media de Atacar
    Attack’s visits = Visitas de Atacar
    Bandage = Vendarse
    BeBrute = SerBruto
    BeGuard = SerGuardia
    BeHome = EstarEnCasa
    BeLoaded = TenerBalas
    BeSniper = SerTirador
    BeSoldier = SerSoldado
    Behaviour tree = Árbol de comportamiento
    Blast cover = Volar cobertura
    Boil = Hervir
    Both routes end in the same state, so the vault fails twice in the same way. = Ambas rutas acaban en el mismo estado, así que la cámara falla dos veces igual.
    Brace = Apostarse
    Break the stove = Romper el fogón
    Bug = Error
    Buy = Comprar
    BuyFood = ComprarComida
    BuySide = ComprarGuarnición
    Change the world = Cambia el mundo
    Charge = Embestir
    Chase = Perseguir
    Choosing and checking a task list = Elegir y comprobar una lista de tareas
    ClearJam = Desatascar
    Climb = Trepar
    Close the shop = Cerrar la tienda
    Connect Four = Cuatro en raya
    Connect Four: every future = Cuatro en raya: todos los futuros
    Cook = Cocinar
    CookIt = Cocinarla
    Crouch = Agacharse
    Decision quality against budget = Calidad de la decisión según el presupuesto
    Defend = Defender
    Defend’s mean = Media de Defender
    Defend’s visits = Visitas de Defender
    Detonate = Detonar
    Dial = Marcar
    Dinner again, now with the walk to the shop. = Otra vez la cena, ahora con el paseo a la tienda.
    Dinner is on the table = La cena está en la mesa
    Dinner: two recipes = Cena: dos recetas
    Distract = Distraer
    DrawKnife = SacarPuñal
    Drill = Taladrar
    Duel = Duelo
    Each action makes the next one possible. = Cada acción hace posible la siguiente.
    Easy = Fácil
    Eat = Comer
    Eat the tin = Comerse la lata
    Empty rifle = Vaciar rifle
    Empty the garden = Vaciar el huerto
    Enemy = Enemigo
    Engage = Combatir
    Enter = Entrar
    Errand = Recado
    Escape = Escapar
    Fierce = Feroz
    Fight = Luchar
    FindFood = BuscarComida
    FireMortar = UsarMortero
    Flinch = Encogerse
    GOAP = GOAP
    Garden = Huerto
    Gather = Recoger
    GetFood = BuscarComida
    GetIn = Colarse
    GetInside = Acceder
    GetSide = LograrGuarnición
    Getting food = Buscar comida
    Go = Ir
    GoTo = IrA
    GoToForest = IrAlBosque
    GoToNoise = IrAlRuido
    GoToShop = IrATienda
    HTN = HTN
    HTN beside Monte Carlo sampling = HTN junto al muestreo de Montecarlo
    HTN, MCTS and the hybrids over many fights = HTN, MCTS y los híbridos en muchos combates
    HTN: get food = HTN: buscar comida
    Heal = Curarse
    Health = Salud
    Heal’s mean = Media de Curarse
    Heal’s visits = Visitas de Curarse
    Heist = Golpe
    Hide = Ocultarse
    How often sampling finds the best move = Con qué frecuencia el muestreo halla la mejor jugada
    Jog = Trotar
    Keeping the last turn’s tree = Conservar el árbol del turno anterior
    Kill enemy = Matar enemigo
    Kitchen = Cocina
    Knight = Caballero
    Knight’s health = Salud del caballero
    Knight’s potions = Pociones del caballero
    Let the goat in = Soltar la cabra
    LookAround = Observar
    Lure = Atraer
    MCTS: sampled futures = MCTS: futuros muestreados
    MakeDinner = HacerCena
    MakeMeal = HacerComida
    Making dinner = Hacer la cena
    Mend the stove = Reparar el fogón
    Method order is preference = El orden de los métodos es la preferencia
    Methods = Métodos
    Minimax on tic-tac-toe = Minimax en el tres en raya
    Mixed reward scales = Escalas de recompensa mezcladas
    Most visits or best mean = Más visitas o mejor media
    Move enemy = Mover enemigo
    MoveTo = MoverseA
    MoveToCover = IrACubierto
    Moves left = Jugadas que quedan
    Neither job can be finished before the other has started. = Ningún trabajo puede acabar antes de que empiece el otro.
    New enemy = Otro enemigo
    No method applies = Ningún método es aplicable
    O must block = O debe bloquear
    One Attack, two kinds of enemy = Un solo Atacar, dos tipos de enemigo
    One duel, planned and searched = Un duelo, con plan y con búsqueda
    One legal move = Una sola jugada legal
    One position under 20 seeds = Una posición con 20 semillas
    One position, and the choices behind its search = Una posición y las decisiones tras su búsqueda
    One tactic, and two methods added after bug reports. A gap remains. = Una táctica y dos métodos añadidos tras avisos de errores. Queda un hueco.
    Open the shop = Abrir la tienda
    OpenTin = AbrirLata
    OpenVault = AbrirBóveda
    Partial order = Orden parcial
    Patching a tactic, one gap at a time = Parchear una táctica, hueco a hueco
    Patrol = Patrullar
    PickCarrots = CogerZanahorias
    Plant carrots = Plantar zanahorias
    PlantCharge = PonerCarga
    Play against the search = Juega contra la búsqueda
    Position = Posición
    Prepare = Preparar
    Proofs, an old tree and merged seeds = Demostraciones, un árbol viejo y semillas combinadas
    Put a side dish on the shelf = Poner guarnición en el estante
    Radio = Avisar
    Raid = Asaltar
    Raider = Bandido
    Raider’s health = Salud del bandido
    Raider’s potions = Pociones del bandido
    Random outcomes = Resultados aleatorios
    ReadyKnife = AlistarPuñal
    ReadyRifle = AlistarRifle
    Recover = Reponerse
    Recursion and a depth limit = Recursión y límite de profundidad
    Regroup = Reagruparse
    Reload = Recargar
    Remembering failures = Recordar los fallos
    Resupply = Abastecerse
    ReturnToPost = VolverAlPuesto
    Rice is in the cupboard, but there is nothing to go with it. = Hay arroz en la despensa, pero nada para acompañarlo.
    Rice is on the shelf, and there are three ways to find something to go with it. = Hay arroz en el estante, y tres maneras de encontrar con qué acompañarlo.
    Roast = Asar
    Rollback off = Sin reversión
    Rollback on = Con reversión
    RunAway = Huir
    Salute = Saludar
    Sampling: pick a move = Muestreo: elegir jugada
    Searching Connect Four = Búsqueda en el cuatro en raya
    Searching the skirmish = Búsqueda en la escaramuza
    Searching tic-tac-toe = Búsqueda en el tres en raya
    Serve = Servir
    Sharp = Listo
    Shoo the goat = Echar a la cabra
    Shoot = Disparar
    Shop = Tienda
    Shop: closed = Tienda: cerrada
    Skirmish = Escaramuza
    Snapshot and rollback = Instantánea y reversión
    Spoil the cook’s dinner = Estropéale la cena al cocinero
    Sprint = Correr
    Stab = Apuñalar
    Starting state = Estado inicial
    Steal = Robar
    Step = Paso
    Take the side dish away = Quitar la guarnición
    TakeAim = Encañonar
    TakeClips = TomarCargadores
    TakeCover = Cubrirse
    TakeKey = TomarLlave
    Tap the shop, the garden, the shelf or the stove to change it. = Toca la tienda, el huerto, el estante o el fogón para cambiarlos.
    Taxi = Taxi
    The cook = El cocinero
    The cook thinks dinner through = El cocinero piensa la cena
    The first method changes the world twice before it finds that it cannot finish. = El primer método cambia el mundo dos veces antes de ver que no puede terminar.
    The first plan and the cheapest = El primer plan y el más barato
    The food is chopped = La comida está cortada
    The food is cooked = La comida está hecha
    The gaps in your domain = Los huecos de tu dominio
    The garden is bare = El huerto está vacío
    The goat is behind the fence = La cabra está tras la valla
    The goat is eating the carrots = La cabra se come las zanahorias
    The last search predicted = La búsqueda anterior predijo
    The planner never reads this one. It makes the next shot fail. = El planificador nunca lee esta. Hace fallar el siguiente disparo.
    The raider is = El bandido está
    The same guard is in samples/Guard.cs and samples/guard.js. = El mismo guardia está en los ejemplos de C# y JavaScript.
    The shop closes = La tienda cierra
    The short version beside full backtracking = La versión corta junto a la vuelta atrás completa
    The smallest planner: one choice between two lists. = El planificador más pequeño: una elección entre dos listas.
    The soldier’s whole domain = Todo el dominio del soldado
    The stove is broken = El fogón está roto
    The stove works = El fogón funciona
    There are carrots in the garden = Hay zanahorias en el huerto
    There is a side dish on the shelf = Hay guarnición en el estante
    There is a tin on the shelf = Hay una lata en el estante
    There is food in the basket = Hay comida en la cesta
    There is no rice = No hay arroz
    There is no side dish = No hay guarnición
    There is no tin = No hay lata
    There is rice on the shelf = Hay arroz en el estante
    Three moves with clear means = Tres jugadas con medias claras
    Three moves, round by round = Tres jugadas, ronda a ronda
    Three moves, sampled = Tres jugadas, muestreadas
    Tic-tac-toe = Tres en raya
    Try to beat the rival = Intenta ganar al rival
    Two kinds of enemy share one Attack. = Dos clases de enemigo comparten un mismo Atacar.
    Two recipes beside a game tree = Dos recetas junto a un árbol de juego
    UCB calculator = Calculadora de UCB
    Unlock = Abrir
    UseDoor = UsarPuerta
    UseRoof = UsarTejado
    Visits and total reward = Visitas y recompensa total
    Walk = Caminar
    Weapon = Arma
    What a node holds = Qué guarda un nodo
    What the planner holds = Qué guarda el planificador
    What the search holds = Qué guarda la búsqueda
    What the soldier does first when a shot or its cover fails it. = Lo primero que hace el soldado si le falla un disparo o la cobertura.
    Whose reward is it? = ¿De quién es la recompensa?
    With and without rollback = Con y sin reversión
    Wound = Herir
    X can win = X puede ganar
    Your domain = Tu dominio
    Your domain, tick by tick = Tu dominio, tick a tick
    Your game = Tu juego
    Your order = Tu orden
    a weaker raider = un bandido más débil
    aim = mira
    aimed = apuntado
    all three = los tres
    all_at_home = todo_en_casa
    all_clear = despejado
    already = ya_tiene
    ammo = balas
    at = lugar
    at_post = en_puesto
    attack = atacar
    backtrack = retroceso
    be in cover = estar a cubierto
    behind_it = ya_detrás
    blast = volar
    brute = bruto
    buy = comprar
    buy_food = comprar_comida
    by_taxi = en_taxi
    camp = base
    cash = efectivo
    charge = embestir
    charges = cargas
    clips = cargadores
    close_quarters = de_cerca
    closer = más_cerca
    code = clave
    cook = cocinar
    cooked = cocinado
    counter = contraatacar
    crates = cajas
    cupboard = despensa
    depot = almacén
    depot_stocked = almacén_lleno
    dish_up = emplatar
    distance = distancia
    do = haz
    done = hecho
    door = puerta
    door_mined = puerta_minada
    draw = sacar
    drill = taladro
    drink = beber
    drink_first = beber_antes
    duck = agacharse
    enemy = enemigo
    enemy_alive = enemigo_vivo
    enemy_at = lugar_enemigo
    enemy_health = salud_enemigo
    enemy_visible = enemigo_visible
    enemy’s health = salud del enemigo
    exposed = expuesto
    fallen enemy = enemigo caído
    false = falso
    fetch = traer
    fight = luchar
    finish = rematar
    fire = disparar
    first-method = primer método
    flee = huir
    foe_guarding = bandido_en_guardia
    foe_health = salud_bandido
    forage = recolectar
    fouled = sucio
    fresh = ileso
    from_cover = a_cubierto
    from_scratch = desde_cero
    gate = portón
    go_back = volver
    go_shopping = ir_de_compras
    goat_in_garden = cabra_en_huerto
    guarding = en_guardia
    half_done = a_medias
    has_carrots = hay_zanahorias
    has_code = hay_clave
    has_detonator = hay_detonador
    has_drill = hay_taladro
    has_food = hay_comida
    has_key = hay_llave
    has_knife = hay_puñal
    has_money = hay_dinero
    has_route = hay_ruta
    has_side = hay_guarnición
    has_staple = hay_arroz
    has_tin = hay_lata
    has_tool = hay_herramienta
    have_one = ya_hay
    health = salud
    heard_noise = oyó_ruido
    hit = acierto
    hold = resistir
    home = casa
    honourably = con_honor
    if = si
    in_cover = cubierto
    in_hand = en_mano
    in_the_open = al_descubierto
    inside = dentro
    intact = intacto
    investigate = investigar
    jammed = atascado
    jammed rifle = rifle atascado
    jog = trotar
    kill = matar
    knife_out = puñal_fuera
    knight guarding = caballero en guardia
    line_up = alinear
    loaded = cargado
    lured = atraído
    medkits = botiquines
    melee = melé
    miss = fallo
    nearly beaten = casi vencido
    no drink = sin beber
    noise = ruido
    on_foot = a_pie
    on_target = en_la_mira
    one = 1
    open_ground = campo_abierto
    patrol = patrullar
    pickpocket = hurtar
    potions = pociones
    prepared = preparado
    press = presionar
    radio in = avisar por radio
    raid = asaltar
    raider guarding = bandido en guardia
    ranged = a_distancia
    regroup = reagruparse
    reload = recargar
    reload_first = recargar_antes
    report = informar
    reported = informado
    restock = reponer
    rifle = rifle
    roof = tejado
    round = ronda
    rounds = balas
    rubble = escombros
    run = correr
    rush = arremeter
    sees_intruder = ve_intruso
    served = servido
    sheltered = resguardado
    shop = tienda
    shop: closed = tienda: cerrada
    shop: open = tienda: abierta
    shop_first = comprar_antes
    shop_open = tienda_abierta
    sneak = sigilo
    sniper = tirador
    soldier = soldado
    spare clips = cargadores de repuesto
    spare_clips = repuestos
    sprint = a_la_carrera
    stamina = energía
    stand = quedarse
    stay_put = sin_moverse
    stove = fogón
    stove_works = fogón_funciona
    strike = golpear
    survive = sobrevivir
    table = mesa
    take cover = cubrirse
    taking aim = apuntando
    there = ya_está
    this state = este estado
    to the crates = a las cajas
    to the wall = al muro
    together = a_la_vez
    tower = torre
    true = verdadero
    two = 2
    unarmed = desarmado
    unjam = desatascar
    use the knife = usar el puñal
    use_fire = usar_hoguera
    use_food = usar_comida
    use_garden = usar_huerto
    use_stove = usar_fogón
    wait = esperar
    walk = caminar
    wall = muro
    weapon = arma
    who = quién
    wounded = herido
    The cook gets some food = El cocinero consigue comida
    The rival chooses a first move = El rival elige una primera jugada
    A plan beside an estimate = Un plan junto a una estimación
    The cook: HTN = El cocinero: HTN
    The rival: MCTS = El rival: MCTS
    The cook checks a list = El cocinero comprueba una lista
    Tap the shelf or the stove to change it. = Toca el estante o el fogón para cambiarlos.
    The soldier thinks a fight through = El soldado piensa un combate
    Tap the soldier to empty its rifle, or the enemy to move it. = Toca al soldado para vaciar su rifle, o al enemigo para moverlo.
    The cook has to undo a thought = El cocinero tiene que deshacer una idea
    Tap the shelf, the coin or the stove to change it. = Toca el estante, la moneda o el fogón para cambiarlos.
    The short version = La versión corta
    There is a coin on the shelf = Hay una moneda en el estante
    There is no money = No hay dinero
    There is a spade by the wall = Hay una pala junto a la pared
    Take the money away = Quitar el dinero
    Put a coin on the shelf = Poner una moneda en el estante
    There are leftovers on the shelf = Hay sobras en el estante
    There are no leftovers = No hay sobras
    Eat the leftovers = Comerse las sobras
    Put leftovers on the shelf = Poner sobras en el estante
    There is food on the shelf = Hay comida en el estante
    There is no food = No hay comida
    Take the food away = Quitar la comida
    Put food on the shelf = Poner comida en el estante
    Bring the enemy close = Acercar al enemigo
    Send the enemy away = Alejar al enemigo
    Load the rifle = Cargar el rifle
    The enemy is far away = El enemigo está lejos
    The enemy is close = El enemigo está cerca
    Shopping costs 4 in all, and the garden costs 7. = Comprar cuesta 4 en total, y el huerto cuesta 7.
    The hot dinner spends the money before it finds that the stove is broken. = La cena caliente gasta el dinero antes de descubrir que el fogón está roto.
    There is money for one thing only, and rice has to be bought. = Solo hay dinero para una cosa, y el arroz hay que comprarlo.
    The carrots can only be steamed while the rice is boiling. = Las zanahorias solo se cuecen al vapor mientras hierve el arroz.
    Both ways to a side dish end in the same state, so cooking fails twice in the same way. = Las dos formas de conseguir guarnición acaban en el mismo estado, así que cocinar falla dos veces igual.
    has_spade = hay_pala
    GoToGarden = IrAlHuerto
    Dig = Cavar
    has_leftovers = hay_sobras
    leftovers = sobras
    hot_dinner = cena_caliente
    cold_dinner = cena_fría
    BuySoup = ComprarSopa
    BuyCheese = ComprarQueso
    Heat = Calentar
    BuyRice = ComprarArroz
    one_pot = una_olla
    MakeRice = HacerArroz
    MakeCarrots = HacerZanahorias
    boiled = hervido
    steamed = al_vapor
    StartPot = PonerOlla
    Steam = CocerAlVapor
    DrainPot = EscurrirOlla
    boiling = hirviendo
    has_wood = hay_leña
    A network learns tic-tac-toe = Una red aprende el tres en raya
    A prior, and the search that checks it = Una probabilidad previa y la búsqueda que la comprueba
    Find the Queen = Encuentra la reina
    Minimax against MCTS = Minimax contra MCTS
    Minimax and MCTS in one position = Minimax y MCTS en una misma posición
    Minimax on Connect Four = Minimax en el cuatro en raya
    The strongest rival = El rival más fuerte
    A villager’s decision = La decisión de un aldeano
    One villager. The game adds and removes the bushes, and says how far away each one is. = Un aldeano. El juego añade y quita los arbustos, y dice a qué distancia está cada uno.
    The most urgent need comes first. = La necesidad más urgente va primero.
    Chat = Charlar
    Drink = Beber
    Fish = Pescar
    Live = Vivir
    Nap = Dormir
    PassTime = PasarElRato
    Pick = Recoger
    RunHome = CorrerACasa
    campfire = hoguera
    energy = energía
    farm = cultivar
    field = huerto
    food = raciones
    free_time = tiempo_libre
    go_fishing = ir_de_pesca
    hobby = afición
    hunger = hambre
    likes_fishing = le_gusta_pescar
    lonely = quiere_compañía
    meadow = prado
    meal = alimentarse
    oak = roble
    pond = estanque
    rest = descansar
    ripe = maduro
    thirsty = tiene_sed
    visit = visitar
    water = ir_por_agua
    well = pozo
    wolf_near = lobo_cerca

### Beyond the course. A page downloads the rest of this file only with a program that says some of it.

## The site’s pages

step-of = Paso { $number } de { $total } · { $minutes } minutos
think-heading = ¿Tú qué crees?
think-watching = Mira lo que ocurre en la figura…
think-skip = Saltar a la respuesta
think-right = Sí.
think-wrong = No del todo. La respuesta es «{ $answer }».
error-prose-no-figure = Ningún <planscope-figure> tiene el id «{ $id }». Dale un id a la figura e indícalo en el atributo for.
error-prose-answers = Hacen falta al menos dos respuestas, cada una un <details> con un <summary>. Exactamente una debe tener data-right.
error-prose-stray-note = Un <planscope-note> va directamente dentro de su <planscope-figure>.
error-prose-note-step = Un <planscope-note> necesita un atributo step: un número entero o «end».
prose-notes = Notas
prose-no-note = Este paso no tiene nota. Sigue avanzando o elige un número.
prose-note-number = Ir a la nota { $number }
page-start = Inicio
page-htn = HTN
page-mcts = MCTS
page-choose = Elegir
page-contents = Índice
page-steps = Pasos
page-deeper = Para profundizar
page-quiz = Comprueba lo aprendido
page-remember = Una idea para recordar
page-sources = Fuentes (en inglés)
page-next = Siguiente:
page-loading = Cargando…
page-course = Curso
page-for-your-game = Para tu juego
page-begin = Empieza los 18 pasos
page-resume = Sigue donde lo dejaste:
page-overview = El curso de un vistazo
page-take-it-home = Para llevar

## Warnings about a domain

warning-unreachable = la { $action ->
    [yes] acción
   *[no] tarea
} «{ $name }» es inalcanzable: nada de lo que se planifica lleva a ella
warning-impossible = el método «{ $name }» es inalcanzable: su condición nunca se cumple
warning-shadowed = el método «{ $name }» es inalcanzable, salvo con vuelta atrás: «{ $earlier }» va antes, sirve en los mismos casos y no puede fallar
warning-unused = la variable de estado «{ $name }» no se usa: nada la lee
warning-no-method = la tarea «{ $name }» no tiene ningún método, así que nunca podrá hacerse
warning-contradiction = los efectos de «{ $name }» se contradicen: dan a { $fact } dos valores a la vez
warning-never-matches = este argumento nunca puede encajar: es de tipo { $found }, y se espera { $expected }. ¿Hay dos argumentos intercambiados?
warning-task-effect = el «{ $name }» de una tarea es solo una pista y no se aplica: solo las acciones cambian el estado
warning-idle-preference = la puntuación de «{ $name }» no usa ninguna variable propia del método, así que no cambia nada
warning-no-progress = recursión sin avance: «{ $name }» puede volver a { $task } sin que nada cambie

## The playground’s own views

page-playground = Laboratorio
page-language = Referencia del lenguaje
page-needs-script = El laboratorio necesita JavaScript.
page-village-needs-script = La aldea necesita JavaScript.
view-search = La búsqueda
view-run = Ejecutar el plan
view-gaps = Buscar huecos
start-changed = Aquí el estado inicial está cambiado: { $changes }.
link-refused = Parte de esta ejecución no encaja con su dominio, así que no se puede repetir. Pulsa «La búsqueda» para planificar solo a partir del texto.
notes-none = Sin errores ni avisos. Haz clic en el margen izquierdo o pulsa F9 para poner un punto de interrupción.
test-list = Pruebas
test-summary = { $total ->
    [0] Aún no hay pruebas
    [one] Pruebas superadas: { $passed } de 1
   *[other] Pruebas superadas: { $passed } de { $total }
}
test-only-first = Aquí solo se ejecutan las primeras { $count }. La orden «planscope test» ejecuta las { $total }.
test-have-errors = Las pruebas no se pueden ejecutar hasta corregir los errores
test-save = Guardar como prueba
test-differs = Se esperaba: { $expected }. Se encontró: { $actual }
test-no-plan = ningún plan
test-empty-plan = el plan vacío
test-too-long = La búsqueda no había terminado tras { $steps } pasos.
test-usual-start = el inicio habitual
test-exists = Ya hay una prueba con este inicio: «{ $name }».
test-other-settings = Una prueba solo puede cambiar el estado inicial, y esta ejecución depende de otros cambios. Deshazlos y luego guárdala.
drafts = Tus borradores
examples = Ejemplos
example-guard = cinco métodos, por orden de prioridad
example-dinner = la elección más simple entre dos métodos
example-food = el primer plan no siempre es el más barato
example-attack = un fallo sube a la tarea superior
example-breach = un método que falla a medias se deshace
example-taxi = solo la vuelta atrás encuentra este plan
example-heist = dos trabajos que deben intercalarse
example-vault = un callejón sin salida al que llevan dos rutas
example-approach = una tarea que se contiene a sí misma
example-two-enemies = una tarea con un parámetro, usada dos veces
example-soldier = un personaje completo, con tipos y objetos
example-courier = un problema de reparto en HDDL
draft-choose = Borrador o ejemplo
draft-shared = compartido
draft-new = Nuevo
draft-rename = Renombrar
draft-name = Nuevo nombre del borrador
draft-untitled = sin título
draft-blank =
    state {"{"} hambre = true {"}"}

    task Vivir {"{"}
      method comer when hambre {"{"} Comer {"}"}
      method descansar {"{"} Descansar {"}"}
    {"}"}

    action Comer {"{"} sets hambre = false {"}"}
    action Descansar

    plan Vivir
draft-delete = Eliminar
draft-confirm = ¿Eliminar el borrador «{ $name }»?
draft-deleted-elsewhere = Este borrador se eliminó en otra pestaña. Su texto sigue aquí, y cualquier cambio lo guarda de nuevo.
draft-kept-both = Otra pestaña cambió este borrador a la vez. Su texto se guardó como «{ $name }».
draft-download = Descargar
cannot-save-draft = Este navegador no puede guardar este borrador: su almacenamiento está lleno o bloqueado. Descárgalo antes de salir.
open-too-many = Abre un archivo, o un dominio HDDL y uno de sus problemas.
open-file = Abrir…
export = Exportar
export-csharp = Exportar a C#
export-domain = El texto del dominio
export-plan = El plan (.txt)
export-trace = La traza (.json)
export-nothing = El plan y la traza salen de «La búsqueda».
export-unordered = Las subtareas sin orden no se pueden exportar a C#: { $in_method ->
    [yes] las hay en el método «{ $method }».
   *[no] las hay en la línea «plan».
}
export-hddl = La exportación a C# solo admite dominios .htn, no HDDL.
export-facts = Un estado con más de { $limit } hechos no se puede exportar a C#.
trace-rerun = { $same ->
    [yes] La traza se volvió a ejecutar, con el mismo resultado.
   *[no] La traza se volvió a ejecutar, y el resultado difiere del archivo. Estás viendo la nueva ejecución.
}
busy-gaps = Estado { $done } de { $wanted }
gaps-planned = ✓ { $count } con plan
gaps-unknown = { $count ->
    [0] {""}
   *[other] { $count } en duda
}
gaps-gap = ✕ { $count } sin plan
gaps-start = el estado inicial tal cual
gaps-heading = { $count ->
    [0] No se halló ningún hueco.
   *[other] Los huecos más simples. Elige uno para ver su traza.
}

## Practice and challenges

practice-plan = ¿Qué devuelve el planificador para este problema?
practice-no-plan = Ningún plan
practice-other-state = Ese sería el resultado con { $state }.
practice-selection = Un nodo tiene { $visits } visitas, y c es { $c }. La puntuación de cada jugada es { ucb-formula }. ¿Qué jugada toma ahora la selección?
practice-move = { $name }, con { visit-count } y media de { $mean }
practice-score = { $name } puntúa { $score }: su media más su bonificación.
challenge-hint = Pista
challenge-check = Comprobar
challenge-show-solution = Volver a mi solución
challenge-changed = Tu respuesta ha cambiado desde esta comprobación.
challenge-passed-before = Una respuesta tuya anterior pasó la prueba.
challenge-solved = Resuelto: esta respuesta ya pasó la prueba.
challenge-result = { $solved ->
    [yes] Resuelto: supera todas las pruebas.
   *[no] Pruebas superadas: { $passed } de { $total }.
}
challenge-fixed = Las acciones, los tipos, las variables, la meta y la línea `plan` quedan como estaban
challenge-changed-action = { $removed ->
    [yes] Falta la acción { $name }.
   *[no] La acción { $name } ha cambiado.
}
challenge-changed-type = { $removed ->
    [yes] Falta el tipo { $name }.
   *[no] Los objetos del tipo { $name } han cambiado.
}
challenge-changed-variable = { $removed ->
    [yes] Falta la variable { $name }.
   *[no] El tipo de la variable { $name } ha cambiado.
}
challenge-changed-plan = La línea plan ha cambiado.
challenge-changed-goal = Se ha añadido o cambiado una meta (goal).
challenge-added-action = El plan usa { $name }, que no es una de las acciones dadas.
challenge-bad-claim = No se puede comprobar «{ $part }» en esta ejecución.
challenge-wanted-plan = El plan debería ser { $plan }.
challenge-wanted-empty-plan = El plan debería estar vacío.
challenge-wanted-any-plan = Debería haber un plan.
challenge-wanted-no-plan = La búsqueda debería terminar sin plan.
challenge-shortfall = { $subject } debería ser { $sign ->
    [not-equal] distinto de { $expected }
    [less] menor que { $expected }
    [at-most] como máximo { $expected }
    [greater] mayor que { $expected }
    [at-least] al menos { $expected }
   *[equal] { $expected }
}, pero es { $actual }.
challenge-subject-cost = El coste
challenge-subject-wasted = El número de ticks desperdiciados
challenge-subject-work = El número de pasos del planificador
challenge-subject-right = El número de semillas que encuentran la mejor jugada
challenge-subject-chose = El número de semillas que eligen la jugada { $name }
challenge-subject-state = Al final, { $name }
challenge-tally = { $wasted ->
    [0] No desperdicia ningún tick
    [one] Desperdicia 1 tick
   *[other] Desperdicia { $wasted } ticks
} y usa { $steps ->
    [one] 1 paso
   *[other] { $steps } pasos
} del planificador.
challenge-unseen = { $count ->
    [one] 1 mundo más que no has visto
   *[other] { $count } mundos más que no has visto
}
challenge-unseen-passed = También funciona ahí.
challenge-unseen-failed = Falla cuando { $world }. { $reason }
challenge-world-input = se fija { $change } justo antes del tick { $tick }
challenge-world-moves = las jugadas hasta ahora son { $moves }
challenge-world-rollouts = { $count ->
    [one] las partidas simuladas paran tras 1 jugada
   *[other] las partidas simuladas paran tras { $count } jugadas
}
step-number = Paso { $number }
reply-if = { $otherwise ->
    [yes] Si no, si
   *[no] Si
} respondiste { $answers }:
reply-answer = «{ $answer }»
reply-answer-to = «{ $answer }» a la pregunta { $number }
missed-step = Volver al paso
progress-clear = Borrar mi progreso
page-practice = Práctica
further-lesson = Lección adicional · { $minutes } minutos
page-further = Lecciones adicionales
page-challenges = Retos
page-progress = Tu progreso
page-glossary = Glosario
page-print = Todo en una página

## Languages

page-own-name = Español
page-languages = Idioma
page-offer = Leer en español
page-model-made = Esta traducción la hizo un modelo de lenguaje.

## Minimax

setting-prune = poda alfa-beta
setting-try-first = Probar primero
setting-depth = Profundidad
setting-work = Trabajo por jugada
setting-games = Partidas
option-depth-0 = toda
minimax-start = Cada valor será el resultado de { $maximiser }: 1 si gana, 0,5 si empata y 0 si pierde. **{ $maximiser }** lo quiere alto, y el otro jugador, bajo.
minimax-try = { $player } prueba la **{ $name }**{ $over ->
    [yes] , y la partida acaba: { $standing }.
   *[no] .
}
minimax-result = La partida acaba ahí ({ $standing }): la jugada de { $mover } en la **{ $name }** vale { $value } para { $maximiser }.
minimax-guess = La búsqueda no puede bajar más, y estima que la jugada de { $mover } en la **{ $name }** vale { $value } para { $maximiser }.
minimax-back-up = { $player } respondería con el valor { $highest ->
    [yes] mayor
   *[no] menor
}: la jugada de { $mover } en la **{ $name }** vale { $value } para { $maximiser }.
minimax-cut-off = { $player } ya puede { $highest ->
    [yes] lograr { $own } aquí, y { $other } puede dejarlo en { $sure } por otro lado (β).
   *[no] dejarlo en { $own } aquí, y { $other } puede lograr { $sure } por otro lado (α).
} A { $other } no le interesa venir, y { $skipped ->
    [one] **se omite** la última jugada
   *[other] **se omiten** las otras { $skipped } jugadas
}.
minimax-answer = La mejor jugada es la **{ $name }**, { $limited ->
    [yes] estimada en
   *[no] que vale
} { $value } para { $maximiser }. Se visitaron **{ $positions }** posiciones.
minimax-row = Jugada { $number }: { $player } elige el { $highest ->
    [yes] mayor
   *[no] menor
}
minimax-picks = { $player } elige
minimax-aim = { $highest ->
    [yes] el mayor
   *[no] el menor
}
minimax-skipped = omitida
minimax-visited = Posiciones vistas: { $visited } de { $all }
minimax-try-first = Probar primero la { $name }
minimax-stride = Jugada
minimax-stride-name = Jugada: seguir hasta que la próxima jugada inicial tenga su valor
minimax-busy = Buscando: { $positions } posiciones
minimax-algorithm =
    valor(posición, α, β):
      si es un final: devuelve su resultado
      si es el límite: devuelve una estimación
      para cada jugada:
        v = valor(tras la jugada, α, β)
        sube α hasta v, o baja β hasta v
        si α ≥ β: omite las demás jugadas
      devuelve el mejor v

## Minimax against MCTS

race-minimax = Minimax
race-mcts = MCTS
race-values = { $depth ->
    [0] Valor por columna
    [one] Valores a 1 jugada
   *[other] Valores a { $depth } jugadas
}
race-visits = Partidas imaginadas
race-start = Ninguna búsqueda ha empezado ({ $standing }). En cada paso, ambas pueden mirar más posiciones.
race-standing = Con { $work } posiciones cada uno, minimax ve a { $depth ->
    [one] 1 jugada
   *[other] { $depth } jugadas
} y elige la **{ $minimax }**. MCTS imagina { game-count } y elige la **{ $mcts }**.
race-verdict = La { $column } en realidad { $result ->
    [win] gana
    [draw] empata
   *[loss] pierde
}
race-position = { $work } posiciones
contest-draw = Empate
contest-position = partida { $number } de { $last }
contest-standing = { $games ->
    [0] Cada bando puede mirar { $work } posiciones por jugada. Cada apertura se juega dos veces, cambiando los colores.
   *[other] Tras { game-count } a { $work } posiciones por jugada, **minimax ha ganado { $minimax }, y MCTS, { $mcts }**. Empates: { $drawn }.
}

## Priors and self-play

setting-prior = Prob. previa, en %
setting-chart = gráfica
setting-favourite = Casilla favorita
prior-heading = Prob. previa
prior-visits = Visitas al buscar
prior-favour = Dar a la { $name } la mayor probabilidad previa
prior-chart = Visitas de cada jugada, partida a partida
prior-start = Aún no ha buscado ({ $standing }). La probabilidad previa da el **{ $prior }** a la **{ $name }** y reparte el resto por igual.
prior-followed = Tras { game-count }, aún sigue la probabilidad previa: la **{ $name }** tiene { visit-count }.
prior-overruled = Tras { game-count }, prefiere la **{ $name }** a la { $hinted }, su favorita previa. Es así desde la partida { $since }.
training-train = Entrenar
training-percent = { $number } %
training-examining = Probando la red sin entrenar y UCT básico en todas las posiciones…
training-busy = { $generation ->
    [0] Probando cada posición
   *[other] Entrenando la generación { $generation }
}
training-position = generación { $generation }
training-experience = { $games ->
    [0] La red **aún no ha jugado ninguna partida**.
   *[other] La red ha jugado **{ game-count }** contra sí misma.
}
training-standing = { $experience } Con búsqueda, acierta en el **{ $searching }** de las posiciones. UCT básico, en el { $plain }.
training-reply = La generación { $generation } juega en la **{ $name }**. Te toca: el sombreado indica qué probaría primero en tu lugar.
training-over = { $result ->
    [win] **Gana la generación { $generation }.** Deshaz una jugada o prueba una generación anterior.
    [draw] **Empate** con la generación { $generation }. Sin errores, toda partida acaba así.
   *[loss] **¡Has ganado a la generación { $generation }!** ¿Podrás con una posterior?
}
training-heading = Prob. previas de la red
training-value = Juega { $player } · valor { $value }
training-value-heading = Su valor: { $value }
training-chart = Posiciones en las que acierta
training-axis = Generaciones de autojuego
training-plain = UCT básico
training-alone = red sola
training-searching = con búsqueda

## Hidden information

setting-rival = El rival
setting-thoughts = lo que piensa
option-rival-peeks = espía
option-rival-averages = promedia mundos
option-rival-information-set = usa un árbol
queen-coin = Tomar moneda
queen-gamble = Apostar
queen-card = Carta { $number }
queen-again = Otra partida
queen-thinking = El rival está pensando
queen-score = { $yours ->
    [yes] Tú:
   *[no] Rival:
} { $coins ->
    [one] 1 moneda
   *[other] { $coins } monedas
}
queen-row = Ronda { $round }: { $outcome ->
    [coin] tomó una moneda
    [found] encontró la reina
   *[missed] no encontró la reina
}
# What goes between two sentences.
queen-between = {" "}
queen-start = El marcador va { $yours } a { $own }, y le toca al rival. { $guessing ->
    [yes] Ha apostado, y debe **elegir carta**.
   *[no] Puede **tomar una moneda** o **apostar**.
}
queen-favours = Tras imaginar { game-count }, el rival prefiere **{ $name }**, y espera sacar un **{ $share }**.
queen-your-turn-was = { $outcome ->
    [found] Encontraste la reina.
   *[missed] Fallaste.
}
queen-its-turn-was = { $outcome ->
    [coin] El rival **toma una moneda**.
    [found] El rival apuesta y **encuentra la reina**.
   *[missed] El rival apuesta y **falla**.
}
queen-choose = Te toca: toma una moneda, o apuesta a encontrar la reina, que da tres, entre { $cards } cartas.
queen-guess = **Elige una carta** de tu fila. Una es la reina.
queen-over = { $result ->
    [win] **Ganas tú,** { $yours } a { $own }.
    [draw] Es **un empate**, { $yours } a { $own }.
   *[loss] **Gana el rival,** { $own } a { $yours }.
}
queen-worlds = Partidas por mundo
queen-world = Con la reina en la carta { $queen }: { game-count }{ $card ->
    [0] {""}
   *[other] , y elegiría la carta { $card }
}
queen-key = la carta que elegiría
queen-tally = cuenta
queen-expects = Lo que espera sacar
queen-exact = real: { $share }
