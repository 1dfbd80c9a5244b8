### Kibitz in Spanish. A model made this translation.
### The English is in the folder en, and section.ts says what the variables hold.

## accuracy

accuracy-excellent = excelente
accuracy-good = buena
accuracy-fair = aceptable
accuracy-shaky = floja
accuracy-rough = baja
accuracy-unjudged = sin evaluar

## advice

advice-moves = Jugadas posibles, de mejor a peor
advice-tapMove = Toca tu jugada.
advice-newTile = Ficha nueva
advice-tapCell = Toca la casilla donde apareció.
advice-chooseCell = Toca la casilla donde cae.
advice-level = Nivel de IA
advice-speed = Velocidad
advice-weaker = Hasta entonces la IA es más débil.
advice-coachWaits = El entrenador espera estos datos.
advice-reviewWaits = Las jugadas que necesitan estos datos se evaluarán cuando lleguen.
advice-downloading = Descargando {$size} para la IA.
advice-data = Los datos de la IA
advice-needsUpdate = Los datos de la IA necesitan ya la versión nueva.
advice-downloadFailed = La descarga falló ({$cause}); reintentando.
advice-downloadsOnce = Descarga {$size} una sola vez.
advice-less = {$label}: menos
advice-more = {$label}: más

## aim

aim-pulls = {$Move} saca el {$tile} de la esquina inferior izquierda.
aim-leaves = {$Move} deja el {$tile} fuera de la esquina inferior izquierda.
aim-gap = {$Move} deja un hueco en la fila de abajo.
aim-closed = {$Move} no abre un hueco bajo el {$tile}.
aim-unmade = {$Move} no forma ningún {$tile} nuevo.
aim-unstacked = {$Move} no pone un {$tile} encima del otro.
aim-unpaired = {$Move} no pone un {$tile} al lado del otro.
aim-forced = {$Move} deja un solo hueco, y un {$tile} ahí te obligaría a subir.

## apart

apart-ai = Van aparte: la IA hizo o aconsejó algunas jugadas.
apart-retry = Van aparte: siguen desde la mitad de otras partidas.
apart-imported = Van aparte: se jugaron en otro sitio.
apart-unknown = Van aparte: no consta si la IA jugó en ellas.

## assumed

assumed-large-tiles = Se ha supuesto que cada f es una ficha grande distinta, de {$from} a {$to}.
assumed-walls = Se ha supuesto que las f son paredes, así que el tablero es de {$rows}×{$cols}.
assumed-unread-moves = No se han leído las jugadas de «{$field}», solo la posición.
assumed-counted-fours = La proporción de cuatros se ha estimado en un {$percent} %, con {$fours} en {$moves} jugadas.

## backup

backup-title = Copiar y restaurar
backup-open = Abrir una copia
backup-backUp = Hacer copia
backup-about = Un archivo guarda tus partidas, récords, progreso, problemas y ajustes, pero no el idioma, el tema ni la animación. Se restaura aquí, en otro navegador o en la terminal. Restaurar combina: si una partida está en ambos, queda la más avanzada.
backup-persistent = Este navegador guardará tus partidas hasta que borres los datos del sitio.
backup-evictable = Este navegador puede borrar tus partidas para hacer sitio. Safari lo hace tras siete días sin visitas, salvo que Kibitz esté en la pantalla de inicio.
backup-homeScreen = En iPhone o iPad, el Kibitz de la pantalla de inicio empieza sin partidas: haz la copia en el navegador y restáurala allí.
backup-restoring = Restaurando…
backup-resumed = Tu última partida está en el tablero.
backup-ready = {$source} se puede restaurar.
backup-refused = {$source} no se puede restaurar: {$cause}.
backup-stopped = La restauración se detuvo a medias: {$cause}.
backup-notMade = No se pudo hacer la copia: {$cause}.
backup-contents = {$games ->
    [one] {$games} partida
   *[other] {$games} partidas
  } y {$puzzles ->
    [one] {$puzzles} problema
   *[other] {$puzzles} problemas
  }
backup-made = Copia de {$contents} guardada como {$name}.
backup-lacking = A {$name} le falta lo que no se pudo leer: {$cause}.
backup-damaged = {$name} está dañado, así que esta copia no puede restaurarlo entero. Conserva tus copias anteriores: restaurar una puede repararlo.
backup-unreadable = está dañado, o no es una copia de Kibitz
backup-merged = Se han combinado los récords, los ajustes y la práctica.

## coach

coach-noMove = No quedan jugadas.
coach-impossible = En este tablero es imposible llegar a {$tile}.
coach-isOnly = {$Move} es la única jugada.
coach-allLose = Todas las jugadas terminan la partida.
coach-noDanger = Aún no hay peligro. La IA elige mover {$move}.
coach-holdsOut = {$Move} es lo que más aguanta.
coach-isBest = {$Move} es lo mejor.
coach-isWorse = {$Move} es peor.
coach-wouldBeMistake = {$Move} sería un error.
coach-wouldBeBlunder = {$Move} sería un error grave.
coach-pause = Haz una pausa y elige otra jugada.
coach-playAnyway = Jugarla igual
coach-wasBetter = {$Best} era mejor.
coach-costPoints = Costó {$count ->
    [one] cerca de {$count} punto
   *[other] unos {$count} puntos
  }.
coach-costLittle = {$Move} costó poco, pero tenía un defecto.
coach-wasSafe = La jugada {$move} no se evaluó: no había peligro a la vista.
coach-wasOnly = {$Move} era la única jugada.
coach-changedLittle = {$Move} cambió poco: la partida estaba casi perdida.
coach-atMove = Jugada {$number}.
coach-moreMistakes = Y {$count ->
    [one] {$count} error más
   *[other] {$count} errores más
  } hace un momento.
coach-risk = {$share} de perder ya
coach-allEqual = Cualquier jugada vale. La IA elige mover {$move}.
coach-asGood = {$Move} es igual de bueno.

## common

common-score = Puntos
common-best = Récord
common-moves = Jugadas
common-accuracy = Precisión
common-moveCount = {$count ->
    [one] {$count} jugada
   *[other] {$count} jugadas
  }
common-pointCount = {$count ->
    [one] {$count} punto
   *[other] {$count} puntos
  }
common-partOf = {$part} de {$whole}
common-percent = {$figure} %
common-undo = Deshacer
common-review = Analizar
common-showMe = Muéstrame
common-explore = Explorar
common-retry = Reintentar
common-reload = Recargar
common-update = Actualizar
common-restore = Restaurar
common-practice = Práctica
common-dailyDeal = Reto diario
common-blocked = Nada se mueve {$move}.
common-thinking = Pensando…

## daily

daily-rules = Hoy todo el mundo empieza con el mismo tablero, y las mismas jugadas traen las mismas fichas. Un día cuenta para tu racha tras {$count} jugadas tuyas ese día.
daily-result = {$score ->
    [one] {$score} punto
   *[other] {$score} puntos
  }, ficha {$tile}, {$count ->
    [one] {$count} jugada
   *[other] {$count} jugadas
  }
daily-streak = Racha de {$count ->
    [one] {$count} día
   *[other] {$count} días
  }
daily-noStreak = Aún sin racha
daily-shorterStreak = Racha de {$count ->
    [one] {$count} día
   *[other] {$count} días
  }; la más larga fue de {$longest}
daily-brokenStreak = Sin racha; la más larga fue de {$longest ->
    [one] {$longest} día
   *[other] {$longest} días
  }
daily-counts = Hoy ya cuenta.
daily-unplayed = Hoy aún no has jugado.
daily-won = Ganado: {$result}.
daily-soFar = Por ahora: {$result}.
daily-done = Terminado: {$result}. A medianoche llega otro reto.
daily-note = Hoy, las mismas fichas para todos.
daily-streakNote = Racha de {$count ->
    [one] {$count} día
   *[other] {$count} días
  }.
daily-play = Jugar el reto de hoy
daily-see = Ver el tablero
daily-playOn = Seguir
daily-share = Reto diario de Kibitz {$date}: {$result}
daily-going = aún en juego
daily-withAi = con la IA
daily-repeat = no es el primer intento

## dialog

dialog-close = Cerrar
dialog-reviewGame = Analizar partida
dialog-pastGames = Tus partidas
dialog-adviser = Consejero
dialog-playTen = La IA juega 10
dialog-import = Importar
dialog-share = Compartir
dialog-backup = Copia
dialog-help = Cómo se juega
dialog-coach = Avisos del entrenador
dialog-coachNote = Te avisa antes de que juegues un error.
dialog-undo = Deshacer y rehacer
dialog-undoNote = Desactívalo para que cada jugada cuente.
dialog-language = Idioma
dialog-theme = Tema
dialog-animation = Animación
dialog-size = Tamaño
dialog-startGame = Empezar
dialog-kept = Tu partida actual queda en Tus partidas.
dialog-adviceRules = Reglas de la otra partida
dialog-games = Partidas
dialog-showMore = Ver más
dialog-bestScores = Récords
dialog-onBoard = En el tablero ahora
dialog-open = Abrir
dialog-delete = Eliminar
dialog-deleted = Eliminadas
dialog-deletedGames = Partidas eliminadas
dialog-bringBack = Recuperar
dialog-noneDeleted = No hay ninguna.
dialog-daysKept = Una partida eliminada se puede recuperar durante {$count} días.
dialog-askErase = ¿Borrar {$count ->
    [one] {$count} partida
   *[other] {$count} partidas
  } para siempre?
dialog-erase = Borrar
dialog-keep = Conservar
dialog-eraseAll = Borrarlas ya
dialog-setAside = Archivos apartados
dialog-notDownloaded = No se puede descargar: {$cause}.
dialog-yourResult = Tu resultado
dialog-today = Hoy, {$date}
dialog-week = Los últimos siete días
dialog-played = jugado
dialog-thisDeal = Este reparto
dialog-dealNote = El mismo inicio, y las mismas fichas con las mismas jugadas.
dialog-thisPosition = Esta posición
dialog-positionNote = Abre este tablero.
dialog-copyLink = Copiar enlace
dialog-wholeGame = La partida entera
dialog-wholeNote = Un archivo de Kibitz también se abre en la terminal.
dialog-kibitzFile = Archivo Kibitz
dialog-exported = Exportada.
dialog-notExported = No se puede exportar: {$cause}.
dialog-theText = El texto
dialog-notOpened = {$source} no se puede abrir: {$cause}.
dialog-importNote = Pega o suelta un tablero, un enlace o una partida de Kibitz, 2048verse, 2048next, andstatus o el 2048 original.
dialog-chooseFile = Elegir archivo
dialog-playOn = Seguir jugando
dialog-practiseIt = Practicarla
dialog-adviseOnIt = Pedir consejo
dialog-better = Mejor
dialog-playedMove = Jugada
dialog-stepOn = Adelante
dialog-copyResult = Copiar con el enlace al reto

## direction

direction-up = arriba
direction-right = derecha
direction-down = abajo
direction-left = izquierda

## download

download-status = el servidor respondió {$status}
download-offline = sin conexión
download-stalled = el servidor dejó de responder
download-other-file = el servidor envió otra cosa
download-damaged = llegó dañada

## endgame

endgame-eightCells = Ocho casillas. Una partida corta, sin margen de error.
endgame-nineCells = Nueve casillas, tan justas como el final de una gran partida.
endgame-twelveCells = Doce casillas, como jugar bajo una fila bloqueada.
endgame-lastStretch = La recta final hacia 65536
endgame-lastStretchNote = Forma otro 1024 junto al bloque. Hasta el juego perfecto suele fallar.
endgame-anyMove = Cualquier jugada valía, así que esta no cuenta.
endgame-unscored = No se pueden evaluar las jugadas: {$cause}.
endgame-build = Forma otro {$tile} y únelo con el primero.
endgame-last = Aguanta todo lo que puedas.
endgame-lastTime = La última vez acertaste el {$share}.
endgame-valuesHidden = Los valores se ocultan hasta el final.
endgame-scoredAfter = Cada jugada se evalúa después de hacerla.
endgame-toScore = {$count ->
    [one] Falta {$count} jugada
   *[other] Faltan {$count} jugadas
  } por evaluar…
endgame-built = Formaste y uniste el {$tile} en {$count ->
    [one] {$count} jugada
   *[other] {$count} jugadas
  }.
endgame-lost = Sin salida tras {$count ->
    [one] {$count} jugada
   *[other] {$count} jugadas
  }.
endgame-stopped = Terminado tras {$count ->
    [one] {$count} jugada
   *[other] {$count} jugadas
  }.
endgame-matched = Acertaste {$part} de {$count ->
    [one] {$count} decisión
   *[other] {$count} decisiones
  }.
endgame-exact = La tabla evaluó con exactitud {$count ->
    [one] {$count} decisión
   *[other] {$count} decisiones
  }.
endgame-puzzles = Tus problemas incluyen ahora {$count} de los fallos.
endgame-hidden = oculto
endgame-match = Aciertos
endgame-bestStreak = Mejor racha
endgame-streak = Racha
endgame-show = Ver valores
endgame-hide = Ocultar valores
endgame-finish = Terminar
endgame-scoring = Evaluando las últimas jugadas…
endgame-again = Otra vez
endgame-misses = Ver fallos
endgame-result = Resultado
endgame-nextMiss = Otro fallo
endgame-playOn = Seguir
endgame-streakOf = racha de {$count}
endgame-played = Jugado {$count ->
    [one] {$count} vez
   *[other] {$count} veces
  }.
endgame-playedAndBuilt = Jugado {$count ->
    [one] {$count} vez
   *[other] {$count} veces
  }, y logrado en {$built}.
endgame-lastMatch = Últimos aciertos: {$share}.

## explore

explore-title = Explorar desde aquí
explore-stepBack = Atrás
explore-copyCode = Copiar el código

## file

file-lostInExport = Una repetición de 2048verse no puede guardar {$list}. Se leerá como una partida normal de 2048.
file-itsRules = sus reglas ({$rules})
file-itsFours = su proporción de cuatros ({$share})
file-itsGoal = su meta ({$tile})
file-itsLackOfGoal = su falta de meta
file-itsSpawner = su tipo de fichas nuevas ({$spawner})
file-itsUndone = sus jugadas deshechas
file-itsHelp = su marca de partida con ayuda
file-asExponents = Leer como exponentes
file-asReading = Lectura {$number}: {$size}, ficha mayor {$tile}

## flaw

flaw-misses-win = Dejar pasar la victoria
flaw-loses = Perder sin necesidad
flaw-risks-loss = Arriesgarse a perder con la próxima ficha
flaw-raises-risk = Elegir el mayor de dos riesgos
flaw-risks-trap = Arriesgarse a perder en pocas fichas
flaw-leaves-corner = Dejar la esquina
flaw-misses-corner = No ocupar la esquina
flaw-forces-move = Arriesgarse a una jugada forzada
flaw-opens-row = Abrir la fila principal
flaw-opens-column = Abrir la columna principal
flaw-opens-gap = Dejar un hueco entre fichas grandes
flaw-misplaces = Dejar una ficha estorbando
flaw-buries = Enterrar una ficha pequeña
flaw-misses-merge = Pasar por alto una unión
flaw-parts-pair = Dejar separada una pareja
flaw-breaks-chain = Romper la cadena

## form

form-rules = Reglas
form-endless = sin fin
form-noGoal = Juega hasta que nada se mueva.
form-endsAtGoal = Llega a {$tile} para ganar.
form-goesOn = Llega a {$tile} y sigue jugando.
form-spawner = Fichas nuevas
form-random = Caen en cualquier sitio.
form-hard = Una de cada cuatro cae donde más duele.
form-evil = Todas caen donde más duele.
form-fours = Cuatros
form-twos = Las demás fichas nuevas son doses.

## formation

formation-block = Bloque hasta {$tile}
formation-snake = Serpiente hasta {$tile}
formation-t = T hasta {$tile}
formation-other = Libre hasta {$tile}

## game

game-bestWithHelp = Récord con ayuda
game-goal = Meta
game-howToMove = Desliza o usa las flechas. Las fichas iguales se unen.
game-welcomeBack = Hola de nuevo. Aquí lo dejaste.
game-autoplaying = Juega la IA. Mueve para tomar el control.
game-aiPlayed = La IA movió {$move}.
game-aiPlayedOf = La IA movió {$move}; {$count ->
    [one] queda {$count}
   *[other] quedan {$count}
  }.
game-takenBack = Jugada deshecha.
game-countsAsHelped = Esta partida cuenta como jugada con ayuda.
game-willWarn = Avisos activados: frenaré un error antes de que lo juegues.
game-cannotWarn = Aún no puedo avisarte: la IA no está lista.
game-dailyUnwarned = En el reto diario no hay avisos, para que el mérito sea tuyo.
game-won = ¡Has ganado!
game-lost = Fin de la partida.
game-finalScore = Puntuación final: {$score}.
game-wonEarlier = Ganaste con {$tile} y seguiste jugando.
game-held = ¿{$name}?

## grade

grade-best = óptima
grade-good = buena
grade-inaccuracy = imprecisión
grade-mistake = error
grade-blunder = error grave

## habit

habit-win = Para mejorar: gana cuando puedas ganar.
habit-corner = Para mejorar: mantén la ficha mayor en una esquina.
habit-edge = Para mejorar: mantén lleno el borde de las fichas grandes.
habit-room = Para mejorar: haz sitio antes de que se llene el tablero.
habit-order = Para mejorar: mantén juntas las fichas de valor parecido.

## help

help-rules = Desliza para empujar todas las fichas. Dos fichas iguales se unen en su suma, y aparece un 2 o un 4. Forma la ficha de la meta antes de que se llene el tablero.
help-assisted = Deshacer, las pistas, los avisos, la IA y el editor cuentan como ayuda, y las partidas con ayuda tienen su propio récord. Una partida importada no marca récord.
help-credit = Tus partidas se quedan en este navegador; Copia las guarda en un archivo. Kibitz sigue los pasos de Threes, 1024 y el 2048 de Gabriele Cirulli.
help-arrows = Flechas, WASD
help-space = Espacio
help-enter = Intro
help-shiftArrows = Mayús + flechas
help-move = Mover
help-undo = Deshacer, rehacer
help-hint = Pista, explorar desde aquí
help-insist = Jugar la jugada que frena el entrenador
help-playTen = La IA hace diez jugadas
help-autoplay = Poner o parar a la IA
help-press = Pulsar el botón destacado
help-escape = Parar a la IA, o cerrar
help-games = Nueva partida, tus partidas
help-practice = Práctica, progreso
help-edit = Editar el tablero
help-review = Analizar la partida
help-cells = Recorrer las casillas

## kind

kind-rules = {$rules ->
    [endless] sin fin
   *[other] reglas {$rules}
  }
kind-fours = {$share} de cuatros
kind-goal = meta {$tile}
kind-noGoal = sin meta
kind-assisted = con ayuda
kind-imported = importada
kind-daily = reto del {$date}

## learn

learn-recap = La clave: la ficha mayor en una esquina, su fila llena, y cada ficha junto a la siguiente en tamaño.
learn-warned = Partidas con avisos
learn-warnedNote = El entrenador frena cada error antes de que lo juegues, y explica por qué.
learn-warnings = Avisos en {$count ->
    [one] tu última partida
   *[other] tus últimas {$count} partidas
  }: {$list}.
learn-falling = Van bajando.
learn-notFalling = Aún no bajan.
learn-alone = Partidas sin ayuda
learn-aloneNote = Sin avisos, pistas ni deshacer. Analiza cada partida al acabar.
learn-helped = Tu partida en curso ha tenido ayuda, así que se empieza otra.
learn-gameCount = {$count ->
    [one] {$count} partida
   *[other] {$count} partidas
  }
learn-builtAlone = Has formado {$tile} sin ayuda.
learn-builtWarned = Has formado {$tile} con avisos.
learn-begin = Cuatro pasos llevan a {$tile}. Empieza por las lecciones, que duran unos minutos.
learn-toPuzzles = Ahora, encuentra la mejor jugada allí donde fallaste.
learn-toAlone = Ahora inténtalo sin avisos.
learn-toWarned = Ahora, juega con avisos hasta formar {$tile}.

## lesson

lesson-lesson = Lección
lesson-nextLesson = Siguiente lección
lesson-tryAgain = Prueba otra vez.
lesson-wrong = no
lesson-corner = La esquina
lesson-cornerNote = Dale un hogar a la ficha mayor.
lesson-cornerSlide = En una esquina, la ficha mayor nunca estorba. Lleva el 64 abajo a la izquierda.
lesson-cornerFour = Ni izquierda ni abajo lo mueven de ahí. Forma un 4 sin perder la esquina.
lesson-cornerEight = Bien. Ahora forma un 8 del mismo modo.
lesson-cornerHabit = Juega sobre todo a la izquierda y abajo, y las fichas grandes se juntarán en la esquina.
lesson-cornerWhich = Dos jugadas unen los 16, pero solo una conserva la esquina. ¿Cuál?
lesson-cornerCheck = A la derecha, el 256 habría salido. Antes de mover, comprueba que la esquina aguanta.
lesson-chain = La cadena
lesson-chainNote = Mantén las fichas grandes de mayor a menor.
lesson-chainFeed = 128, 64, 32, 16: esto es una cadena. Alimenta su extremo menor y forma un 32.
lesson-chainFold = Ahora la cadena se pliega. Forma un 64 sin perder la esquina.
lesson-chainOn = Sigue: forma un 128.
lesson-chainEnd = Y el 256.
lesson-chainWhy = Una unión pequeña desató otras tres, porque cada ficha estaba junto a la siguiente en tamaño.
lesson-chainStack = Una cadena crece por su extremo menor. Pon el 32 suelto encima del otro.
lesson-chainDrop = Bájalo y forma un 64.
lesson-chainHabit = Forma cada ficha nueva junto a la menor de la cadena, no encima de la mayor.
lesson-row = La fila llena
lesson-rowNote = Bloquea la fila de abajo y gana una tercera jugada.
lesson-rowFill = Mientras la fila de abajo tenga un hueco, ir a la derecha sacaría el 256. Llena la fila.
lesson-rowStack = La fila está bloqueada, así que la derecha también es segura. Pon un 8 encima del otro.
lesson-rowMerge = Forma un 16.
lesson-rowWhy = Con la fila de abajo bloqueada tienes tres jugadas seguras en vez de dos.
lesson-rowLoose = Esta fila está llena, pero no bloqueada: sus 16 pueden unirse. Forma el 32 sin riesgo.
lesson-rowRefill = La unión ha abierto un hueco. Llénalo enseguida.
lesson-rowHabit = Tras cada unión en la fila de abajo, vuelve a llenarla antes de ir a la derecha.
lesson-trap = La trampa
lesson-trapNote = Ve venir una jugada forzada.
lesson-trapFind = Con dos filas llenas y nada que unir, solo queda subir. Busca la jugada con la que ninguna ficha nueva lleve a eso.
lesson-trapWhy = Bajar habría dejado tres fichas y un hueco. La unión puede esperar.
lesson-trapWhich = Izquierda y derecha unen los 2 y dejan un hueco. ¿Cuál evita la trampa?
lesson-trapStack = A la derecha se apilan los 32, así que podrás bajar salga lo que salga.
lesson-back = La vuelta
lesson-backNote = Recupérate de una jugada forzada.
lesson-backForced = Tarde o temprano pasa: solo queda una jugada. Hazla.
lesson-backReturn = No ha caído nada bajo el 256. Devuélvelo antes de que caiga algo.
lesson-backHabit = Tras una jugada forzada, vuelve enseguida. Casi siempre la esquina sigue libre.
lesson-backSlide = Esta vez un 4 ocupó la esquina. La fila del 256 está bloqueada: aparta el 4 de debajo.
lesson-backTake = La esquina está libre. Ocúpala.
lesson-backHow = Bloquea la fila de la ficha mayor, desliza la de abajo y vuelve a bajarla.
lesson-up = Cuándo subir
lesson-upNote = Con la columna bloqueada, subir es seguro.
lesson-upPair = La columna izquierda está bloqueada, así que subir no levanta el 256. Pon un 8 al lado del otro.
lesson-upMerge = Forma un 16 en lo alto de la columna.
lesson-upReturn = Los 16 de la columna pueden unirse, así que subir ya no es seguro. Forma un 32.
lesson-upWhen = Sube cuando la columna de la esquina esté bloqueada y eso acerque una ficha a su pareja.
lesson-upWhich = Subir y bajar unen los 8. ¿Cuál conserva la esquina?
lesson-upCheck = Un hueco o una pareja en la columna dejan subir al 256. Mira la columna antes de subir.
lesson-finish = El 2048
lesson-finishNote = Júntalo todo y gana.
lesson-finishStack = La fila está bloqueada y la cadena, lista. Forma un 128 encima del otro.
lesson-finishFeed = Alimenta la cadena: forma un 256.
lesson-finishCare = La fila ya no está bloqueada: cuidado. Forma un 512.
lesson-finishOn = Forma un 1024.
lesson-finishWin = Ahora forma 2048, en su esquina.
lesson-finishGo = Eso es 2048. Esquina, cadena, fila llena: ahora pruébalo en una partida tuya.

## level

level-fast = rápido
level-normal = normal
level-strong = fuerte
level-max = máximo

## line

line-best = {$Move}, la mejor jugada.
line-played = {$Move}, lo que se jugó.
line-step = Jugada {$part} de {$whole}.
line-playing = La partida sigue.
line-won = La partida se gana.
line-lost = La partida se pierde.
line-typical = Una continuación típica, jugada por la IA.

## link

link-refused = No se puede abrir ese enlace: {$cause}.
link-otherDay = Este es el reto del {$date}. Solo el de hoy cuenta para la racha.
link-replaced = Esta partida viene de un enlace. La tuya sigue en Tus partidas.

## look

look-auto = auto
look-light = claro
look-dark = oscuro
look-off = no
look-quick = rápida
look-normal = normal
look-slow = lenta

## moment

moment-first = ¡Tu primer {$tile}!
moment-tile = ¡{$tile}!
moment-best = ¡Nuevo récord!

## notice

notice-bothKept = Esta partida también se jugó en otra ventana. Se guardan las dos.
notice-deleted = Esa partida se ha eliminado. Puedes recuperarla desde tus partidas.
notice-gone = Esa partida ya no está aquí.
notice-aiStopped = La IA se detuvo: {$cause}.
notice-coachStopped = El entrenador se detuvo: {$cause}.
notice-moveRefused = No se puede hacer esa jugada: {$cause}.
notice-unreachable = No se puede acceder a los datos guardados: {$cause}.
notice-unsaved = No se pudo guardar: {$cause}. Puedes seguir jugando.
notice-standIn = Faltan datos de la IA, así que juega una versión más débil.

## odds

odds-inTen = {$figure} de 10
odds-yours = Tu probabilidad de formar {$tile}
odds-reach = Probabilidad de la IA de llegar a {$tile}
odds-first = Probabilidad de la IA de formar {$tile}
odds-second = Probabilidad de la IA de formar otro {$tile}
odds-allExact = {$caption}: exacta
odds-allEstimated = {$caption}: estimada
odds-someExact = {$caption}: exacta, o ~ estimada
odds-yoursHeading = tú: {$tile}
odds-aiHeading = IA: {$tile}
odds-secondHeading = 2.º {$tile}
odds-makes = Así se forma {$tile}.
odds-youBuild = Desde aquí formas {$tile} {$count ->
    [0] menos de 1 vez de cada 10
    [1] 1 vez de cada 10, más o menos
    [10] casi siempre
   *[other] unas {$count} veces de cada 10
  }.
odds-reachIs = La probabilidad de la IA de llegar a {$tile} es {$figure}.
odds-firstIs = La probabilidad {$how ->
    [estimate] estimada de la IA
   *[sure] de la IA
  } de formar {$tile} es {$figure}.
odds-secondIs = La probabilidad {$how ->
    [exact] exacta de la IA
    [estimate] estimada de la IA
   *[sure] de la IA
  } de formar otro {$tile} es {$figure}.
odds-yoursFell = Tu probabilidad de {$tile} bajó de {$before} a {$after}.
odds-reachFell = La probabilidad de la IA de {$tile} bajó de {$before} a {$after}.
odds-firstFell = La probabilidad estimada de {$tile} bajó de {$before} a {$after}.
odds-secondFell = La probabilidad {$how ->
    [exact] exacta
   *[estimate] estimada
  } de otro {$tile} bajó de {$before} a {$after}.
odds-seeAi = Según la IA
odds-seeYours = Según tu nivel
odds-points = Puntos que quedan por hacer, estimados
odds-pointsAre = La IA haría unos {$figure} puntos más desde aquí.
odds-pointsHeading = por hacer
odds-grades = Cómo califica el entrenador cada jugada
odds-gradeHeading = nota

## offer

offer-resume = Volver a tu partida

## origin

origin-ai = con la IA
origin-retry = reintentos
origin-imported = importadas
origin-unknown = con ayuda, antiguas

## pace

pace-flatOut = a tope
pace-slow = {$seconds} s por jugada
pace-quick = {$count} por s

## plan

plan-wins = {$within ->
    [1] Forma {$tile}.
   *[other] Forma {$tile} en {$within} jugadas, salga lo que salga.
  }
plan-avoids-loss = Impide que la próxima ficha termine la partida.
plan-takes-corner = Lleva el {$tile} a una esquina.
plan-keeps-corner = Mantiene el {$tile} en su esquina.
plan-guards-corner = Evita que la próxima ficha obligue a sacar el {$tile}.
plan-fills-row = Llena la fila del {$tile}.
plan-fills-column = Llena la columna del {$tile}.
plan-merges = Une dos fichas de {$tile}.
plan-lines-up = Junta dos fichas de {$tile}, listas para unirse.
plan-chains = Pone el {$other} junto al {$tile}.
plan-makes-room = Hace sitio con {$merges} uniones.

## practice

practice-lessonsNote = Lecciones breves: la esquina, la cadena y la fila llena.
practice-endgamesNote = Tableros apretados, con cada jugada evaluada al momento.
practice-learnNote = Lecciones, partidas con avisos y problemas, en orden.
practice-searching = buscando…
practice-unreachable = No se puede leer ni guardar la práctica: {$cause}.
practice-yours = tuya
practice-aboutAsGood = {$Move} era casi tan bueno como mover {$best}.
practice-wasBest = {$Move} era lo mejor.
practice-next = Siguiente
practice-done = Listo
practice-itsGame = Su partida
practice-yourPosition = Tu posición
practice-yourPositions = Tus propias posiciones
practice-ownPosition = Tu propia posición

## problem

problem-invalid-argument = tiene un valor que no es válido
problem-invalid-board = el tablero no es válido: necesita de 2 a 12 filas de igual longitud, con fichas como 2, 4 u 8
problem-illegal-move = contiene una jugada imposible
problem-unreadable = está dañado, o no es un tablero ni una partida que Kibitz sepa leer
problem-ambiguous = se puede leer de varias formas: pon un solo tablero, con una fila por línea
problem-newer-version = necesita una versión más reciente de Kibitz
problem-unrepresentable = ese formato no admite esta partida
problem-limit-exceeded = supera el tamaño que admite Kibitz
problem-wasm-unavailable = este navegador no puede ejecutar la IA
problem-weights-unavailable = los datos de la IA faltan o están dañados

## progress

progress-none = Termina una partida y aparecerá aquí: tus puntos y tu precisión con el tiempo, las fichas que alcanzas y tus fallos más comunes.
progress-games = Partidas
progress-average = Media
progress-won = Ganadas
progress-skill = Nivel
progress-tiles = Fichas alcanzadas
progress-flaws = Errores más comunes
progress-record = El récord es el de estas partidas; tu mejor marca es {$score}.
progress-unfinished = {$count ->
    [one] {$count} partida contará
   *[other] {$count} partidas contarán
  } al ganarse o perderse.
progress-unranked = El entrenador no puede ordenar la mayoría de estas jugadas.
progress-routine = Reto diario: {$streak}.
progress-awaiting = {$count ->
    [one] {$count} partida espera
   *[other] {$count} partidas esperan
  } su análisis.
progress-stalled = La IA no puede seguir: {$cause}.
progress-inMeans = {$title}, en medias de varias partidas
progress-matchRate = {$title}: aciertos
progress-oneGame = Una partida: {$figure}.
progress-same = {$count ->
    [one] Última partida:
   *[other] Media de las últimas {$count}:
  } {$figure}, como antes.
progress-up = {$count ->
    [one] Última partida:
   *[other] Media de las últimas {$count}:
  } {$figure}; sube desde {$before}.
progress-down = {$count ->
    [one] Última partida:
   *[other] Media de las últimas {$count}:
  } {$figure}; baja desde {$before}.
progress-skillSame = Sueles hacer unos {$figure} puntos.
progress-skillUp = Sueles hacer unos {$figure} puntos; antes, solo {$before}.
progress-skillDown = Sueles hacer unos {$figure} puntos; antes, {$before}.

## puzzle

puzzle-title = Tus errores
puzzle-note = Problemas de tus partidas: encuentra la mejor jugada.
puzzle-tally = Resueltos: {$solved} de {$count}. Aprendidos: {$learned}.
puzzle-forToday = {$count} para hoy
puzzle-doneToday = listo por hoy
puzzle-wait = {$count ->
    [0] hoy
    [1] mañana
   *[other] en {$count} días
  }
puzzle-toGo = Hoy {$count ->
    [one] queda {$count} problema
   *[other] quedan {$count} problemas
  }.
puzzle-enough = Por hoy es suficiente. Los demás pueden esperar.
puzzle-comeBack = Hoy no queda nada. Vuelve {$count ->
    [1] mañana
   *[other] en {$count} días
  }.
puzzle-none = Aún no hay problemas. Juega una partida o un final, y tus errores más claros volverán aquí para que encuentres la mejor jugada.
puzzle-fromGame = Encuentra la mejor jugada. Es la jugada {$number} de una partida.
puzzle-fromEndgame = Encuentra la mejor jugada. Viene de un final.
puzzle-goal = La meta es {$tile}.
puzzle-fours = El {$share} de las fichas nuevas son cuatros.
puzzle-turned = Está girado o reflejado.
puzzle-right = Resuelto.
puzzle-mistake = El error fue mover {$move}.
puzzle-looking = Buscando errores en tus partidas…
puzzle-roundOver = Ronda terminada: {$part} de {$whole} a la primera.
puzzle-unreadable = Ahora no se pueden leer tus problemas.
puzzle-learned = Aprendidos
puzzle-solved = Resueltos
puzzle-comesBack = Vuelve
puzzle-another = Otra ronda
puzzle-remove = Quitar problema
puzzle-removed = Quitado. Este problema no volverá.
puzzle-noneClear = Aquí no hay errores tan claros como para un problema nuevo.
puzzle-made = En Práctica hay {$count ->
    [one] {$count} problema
   *[other] {$count} problemas
  } de esta partida.
puzzle-notMade = No se pudo crear ningún problema: {$cause}.
puzzle-notSearched = No se pudieron buscar problemas en tus partidas: {$cause}.
puzzle-checking = Revisando los errores más a fondo…

## reason

reason-misses-win = Deja pasar un {$tile} seguro.
reason-loses = Termina la partida, salga la ficha que salga.
reason-risks-loss = Permite que la próxima ficha termine la partida (riesgo: {$risk}).
reason-raises-risk = Sube el riesgo de la próxima ficha de {$before} a {$after}.
reason-risks-trap = Permite que las próximas {$count} fichas terminen la partida.
reason-leaves-corner = Saca el {$tile} de su esquina.
reason-misses-corner = Pierde la ocasión de llevar el {$tile} a una esquina.
reason-forces-move = Permite que la próxima ficha obligue a sacar el {$tile} de su esquina.
reason-opens-row = Abre un hueco en la fila del {$tile}.
reason-opens-column = Abre un hueco en la columna del {$tile}.
reason-opens-gap = Deja un hueco junto al {$tile}, donde una ficha nueva estorbaría.
reason-misplaces = Deja el {$tile} estorbando, {$place ->
    [top-left] arriba a la izquierda
    [top-right] arriba a la derecha
    [bottom-left] abajo a la izquierda
   *[bottom-right] abajo a la derecha
  }.
reason-swaps = Deja el {$tile} y el {$other} en el orden equivocado.
reason-buries = Entierra el {$tile} entre fichas mayores.
reason-misses-merge = No une dos fichas de {$tile} que despejarían el tablero.
reason-parts-pair = Deja separadas dos fichas de {$tile} que podrían estar juntas.
reason-breaks-chain = Deja el {$other} aislado del {$tile}.

## refusal

refusal-bad-cell = «{$cell}», en la fila {$row}, columna {$column}, no es una ficha
refusal-ragged-row = la fila {$row} tiene {$cells ->
    [one] {$cells} casilla
   *[other] {$cells} casillas
  } en vez de {$expected}
refusal-two-readings = se puede leer de dos formas
refusal-several-boards = hay más de un tablero
refusal-foreign-file = {$file ->
    [image] es una imagen, y hace falta el tablero como texto
    [video] es un vídeo
    [backup] es una copia de seguridad
    [utf-16] es texto en UTF-16: guárdalo como UTF-8
    [replay] es una repetición de un programa que Kibitz no sabe leer
   *[other] no es un tablero ni una partida
  }
refusal-game-log = es el registro de una partida: pega uno solo de sus tableros
refusal-no-board = no contiene ningún tablero ni partida
refusal-damaged = está dañado

## restored

restored-added = {$count ->
    [one] Se añadió {$count} partida
   *[other] Se añadieron {$count} partidas
  }.
restored-further = Partidas puestas al día: {$count}.
restored-changed = Partidas que quedan en otra jugada, tras deshacer o rehacer: {$count}.
restored-broughtBack = Partidas recuperadas de las eliminadas: {$count}.
restored-present = Partidas que ya estaban: {$count}.
restored-deleted = Partidas entre tus eliminadas: {$count}.
restored-erased = Partidas omitidas por estar ya borradas: {$count}.
restored-damaged = Archivos dañados en la copia, restaurados hasta donde se pueden leer: {$count}.
restored-setAside = Archivos apartados por ilegibles o en conflicto: {$count}.

## result

result-built = logrado
result-unfinished = sin terminar
result-won = ganada
result-lost = perdida

## review

review-unsure = Sin peligro a la vista, no se evaluaron {$part} de las {$count} jugadas. La precisión va por las demás.
review-lostEndgame = Perdida en el final por otro {$tile}, que empezó con una probabilidad de {$figure}.
review-lostToMove = Perdida en la jugada {$number}.
review-lostToLuck = Perdida por mala suerte, con la ficha que salió tras la jugada {$number}.
review-lost = Perdida de camino al {$tile}.
review-lostSlowly = Perdida al llenarse el tablero poco a poco.
review-won = Ganada con {$tile}.
review-wonAndGoing = Ganada con {$tile}, y aún sigue.
review-wonAndLost = Ganada con {$tile}, y siguió.
review-notOver = La partida no ha terminado.
review-flawless = Ninguna jugada fue penalizada.
review-costMost = La jugada {$number} fue la que más pesó.
review-stageBuilt = hasta {$tile}
review-stageOpen = hacia {$tile}
review-endgameFigures = aciertos {$match} · cedido {$givenAway} · suerte {$luck}
review-endgamesKey = Los aciertos cuentan las jugadas en las que cabía fallar. Lo cedido por tus jugadas y la suerte van en puntos de probabilidad de formar la ficha. Un ~ marca una estimación.
review-skill = «Tu probabilidad» es la de quien suele hacer unos {$score} puntos.
review-chartOfMarks = Dónde hubo jugadas penalizadas
review-chartOfYours = Tu probabilidad de formar cada ficha siguiente.
review-chartOfReach = La probabilidad de la IA de llegar a {$tile}.
review-chartOfReaches = La probabilidad de la IA de llegar a {$tile}, y luego a cada ficha siguiente.
review-chartOfEndgames = En un final, la probabilidad de la IA de formar la ficha buscada.
review-chartOfLate = En un final y más allá de 32768, la probabilidad de la IA de formar la ficha buscada.
review-wandered = Estuvo en otro sitio en {$part} de las últimas {$whole} jugadas.
review-against = {$count} jugadas no lo hicieron, como la {$number}.
review-notGraded = Esta jugada aún no está evaluada.
review-finalPosition = La posición final. Retrocede para ver el comentario de cada jugada.
review-notFinished = El análisis no ha terminado.
review-failed = El análisis falló: {$cause}.
review-move = Jugada
review-end = fin
review-played = jugada
review-outOfHundred = {$figure} de 100
review-unjudged = No se evaluó ninguna jugada. En este tablero el entrenador solo califica con peligro a la vista.
review-lostToTile = Perdida por una ficha desafortunada.
review-worst = el peor
review-chartOfPoints = Los puntos que aún haría la IA tras cada jugada.

## screen

screen-back = Volver
screen-backToGame = Volver a la partida
screen-rows = Filas
screen-columns = Columnas
screen-copied = Copiado
screen-copyBoard = Copia tu tablero
screen-editBoard = Editar tablero
screen-clear = Vaciar
screen-tiles = Fichas
screen-tile = Ficha
screen-noTile = ninguna
screen-paint = Toca una casilla para llenarla, y otra vez para vaciarla.
screen-palette = Ficha que poner
screen-eraser = Borrador
screen-advise = Pedir consejo
screen-startGame = Empezar partida
screen-apply = Aplicar
screen-move = Mover {$move}
screen-things = Cosas que practicar
screen-pasteBoard = Pega un tablero y sigue desde ahí.
screen-makePuzzles = Crear problemas
screen-progress = Progreso
screen-figures = Tus cifras
screen-reading = Leyendo tus partidas…
screen-kind = Tipo de partida
screen-play = Jugar
screen-download = Descargar
screen-needsData = La IA necesita {$size} o más de datos.
screen-trendOn = {$title}, el {$date}
screen-trendFrom = {$title}, del {$from} al {$to}
screen-findings = Resultados
screen-retry = Jugar desde aquí
screen-practise = Practicar desde aquí
screen-practiseFrom = Practicar desde la jugada {$number}
screen-fromMove = desde la jugada {$number}
screen-endgameResult = {$title}: {$result}
screen-share = Compartir y exportar
screen-afterMoves = tras {$part} de {$count ->
    [one] {$count} jugada
   *[other] {$count} jugadas
  }
screen-graded = Evaluadas {$part} de {$count ->
    [one] {$count} jugada
   *[other] {$count} jugadas
  }
screen-cancelled = Cancelado tras {$part} de {$count ->
    [one] {$count} jugada
   *[other] {$count} jugadas
  }.
screen-cancel = Cancelar
screen-startOver = Empezar de nuevo
screen-turningPoints = Momentos clave
screen-moveNumber = Jugada {$number}
screen-accuracy = La precisión mide cuánto se acercaron tus jugadas a las mejores: {$figure}, {$word}.
screen-stages = Precisión por etapas
screen-previousMistake = Error anterior
screen-previousMove = Jugada anterior
screen-nextMove = Jugada siguiente
screen-nextMistake = Error siguiente
screen-pause = Pausa
screen-replay = Reproducir

## shell

shell-title = Kibitz: 2048 con una IA a tu lado
shell-newGame = Nueva partida
shell-menu = Menú
shell-board = Tablero de {$size}
shell-empty = vacía
shell-coach = El entrenador
shell-redo = Rehacer
shell-hint = Pista
shell-autoplay = Juega la IA
shell-stop = Parar
shell-edit = Editar
shell-rules = Reglas
shell-endAdvice = Terminar
shell-keepGoing = Seguir
shell-takeBack = Deshacer
shell-share = Compartir
shell-nextStep = Siguiente paso
shell-playAgain = Otra partida
shell-learn = Aprende a llegar a 2048
shell-unsaved = sin guardar
shell-notices = Avisos
shell-dismiss = Descartar
shell-partFailed = No se pudo cargar esa parte de la página.
shell-pageFailed = La página ha fallado.
shell-gameFailed = No se pudo mostrar esa partida, así que ha empezado otra.
shell-languageFailed = No se pudo cargar ese idioma.
shell-linksFailed = No se pudo cargar la parte de la página que abre enlaces.
shell-carryOver = Las partidas del navegador no están aquí. Haz allí una copia y restáurala aquí.
shell-newVersion = Hay una versión nueva.
shell-updateWaits = Esta partida no está guardada, así que se actualizará en tu próxima visita.

## spawner

spawner-random = al azar
spawner-hard = difícil
spawner-evil = cruel

## spoken

spoken-moved = Jugada {$move}.
spoken-gained = Jugada {$move}: sumas {$gained} y llevas {$score}.
spoken-newTile = Nuevo {$tile} en la fila {$row}, columna {$column}.
spoken-placed = {$tile} colocado en la fila {$row}, columna {$column}.
spoken-cleared = Vaciada la fila {$row}, columna {$column}.
spoken-score = Puntos: {$score}.
spoken-opened = Partida de {$size}.
spoken-playingOn = La partida sigue.
spoken-autoplay = La IA juega sola.
spoken-aiStopped = La IA se ha detenido.
spoken-pending = Has movido {$move}. Elige la casilla de la ficha nueva.

## status

status-new = nuevo
status-underWay = en curso
status-done = hecho

## storage

storage-place = una descarga en Tus partidas.
storage-full = el almacenamiento del navegador está lleno
storage-silent = el almacenamiento del navegador no responde
storage-newer = el almacenamiento del navegador es de un Kibitz más reciente
storage-denied = el navegador no permite acceder a su almacenamiento
storage-noWorker = no se pudo iniciar

## subject

subject-up = Subir
subject-right = Ir a la derecha
subject-down = Bajar
subject-left = Ir a la izquierda

## topic

topic-practice = Práctica
topic-learn = Tu primer 2048
topic-tutorials = Primeros pasos
topic-endgames = Finales

## trainer

trainer-block = El bloque hasta {$tile}
trainer-blockNote = Mantén seis fichas grandes en su sitio y forma otro {$tile}.
trainer-snake = La serpiente hasta {$tile}
trainer-snakeNote = Mantén bloqueada la fila de arriba y forma otro {$tile} debajo.
trainer-t = La T hasta {$tile}
trainer-tNote = Mantén dos filas llenas y forma otro {$tile} en el hueco entre las fichas grandes.

## trouble

trouble-newer = {$name} necesita una versión más reciente de Kibitz, y se deja como está.
trouble-cutShort = Una partida guardada quedó cortada: quedan {$left} de sus {$all} jugadas.
trouble-damaged = No se pudo leer todo {$name}. Se usa el resto.
trouble-unreadable = No se pudo leer {$name}.
trouble-kept = El archivo dañado se guarda como {$place}
trouble-untouched = Se deja intacto como {$name}

## verdict

verdict-best = {$Move} era tan bueno como cualquier otra jugada.
verdict-good = {$Move} fue una buena jugada.
verdict-inaccuracy = {$Move} fue una imprecisión.
verdict-mistake = {$Move} fue un error.
verdict-blunder = {$Move} fue un error grave.

## way

way-up = hacia arriba
way-right = a la derecha
way-down = hacia abajo
way-left = a la izquierda
