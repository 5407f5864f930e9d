### Spanish. Model-written.

## Words for things

date-pattern = d MMM y
month-pattern = LLLL 'de' y
language-name = Español
language-words = castellano
duration-days = { $hours ->
    [0] { $days } d
   *[other] { $days } d { $hours } h
}
duration-hours = { $minutes ->
    [0] { $hours } h
   *[other] { $hours } h { $minutes } min
}
duration-minutes = { $minutes ->
    [0] { $seconds } s
   *[other] { $seconds ->
        [0] { $minutes } min
       *[other] { $minutes } min { $seconds } s
    }
}
time-left = cierra en { $left }
closes = cierra
zone-time = hora de { $city }
# All three are feminine, so a sentence puts `la` before a place. Cards take no article.
place = { $kind ->
    [column] columna { $name }
    [cell] celda { $name }
   *[home] base
}
nameless = Alguien
any-cell = celda
any-column = columna vacía
a-cell = una celda
main-chat = el chat principal
more-cards = { $count } más
more-players = { $count } más
your-group = tu grupo
group-numbered = Grupo { $number }
move-count = { $moves ->
    [one] 1 jugada
   *[other] { $moves } jugadas
}
capacity = { $cards ->
    [one] Mueve 1 carta a la vez
   *[other] Mueve hasta { $cards } cartas
}
capacity-both = Mueve hasta { $cards } cartas, { $fewer } a columna vacía
par = Par { $par }
par-kind = Par { $par } ({ $proven ->
    [yes] demostrado
   *[no] sin demostrar
})
perfect = perfecta
title-puzzle = Puzle #{ $number }
assisted = con ayuda
title-deal = Partida #{ $number }
title-daily = Reto del { $day }
title-race = Carrera { $code }
title-leg = { $leg } de { $legs }
title-tutorial = Tutorial
title-layout = Mesa propia
title-hard = difícil
title-easy = fácil
title-retry = Otro intento
title-normal = normal
title-cells = { $cells ->
    [one] 1 celda
   *[other] { $cells } celdas
}

## The words of a typed move

notation-to = a, a la, a las, a una, a un, a su, hacia, hasta, para, va a, va a la, dentro de
notation-onto = sobre, en, al, encima de, encima del, arriba de, arriba del, va sobre, va en, va al
notation-from = de, del, desde
notation-then = y, luego, después, entonces
notation-of = de
# `la 5` is a column, so `la` is a filler.
notation-the = el, un
notation-verb = mueve, mover, mové, muevo, mueva, pon, poner, poné, pongo, ponga, coloca, colocar, pasa, pasar, lleva, llevar, manda, mandar, envía, enviar, juega, jugar, saca, sacar, sube, subir, baja, bajar, toca, arrastra
notation-park = guarda, guardar, aparca, aparcar, estaciona
notation-filler = la, las, una, su, ahora, última carta de, última carta
notation-cards = carta, cartas, naipe, naipes
notation-one-card = una sola carta, solo una carta
notation-column = columna, col, pila, montón
notation-empty-column = columna vacía, columna libre, pila vacía, primera columna vacía, primera columna libre
notation-cell = celda, celda libre, celda vacía, casilla, casilla libre, casilla vacía, reserva, primera celda libre, primera celda vacía, primera casilla libre, cualquier celda
notation-cells = celdas, celdas libres, casillas, casillas libres
notation-home = casa, base, bases, fundación, fundaciones, cimiento, cimientos, pila final
notation-clubs = tréboles, trébol
notation-diamonds = diamantes, diamante, rombos, rombo
notation-hearts = corazones, corazón
notation-spades = picas, pica, espadas
notation-red = rojo, roja
notation-black = negro, negra
notation-loose = arriba, abajo, fuera, afuera, izquierda, derecha, último, última, ases, reyes, reinas, escalera, secuencia
notation-undo = deshacer, deshaz, rehacer, reiniciar, reinicia, retroceder, volver atrás
notation-deal = partida, juego, reparto, mano, carta blanca, solución para, solución de, solución del
notation-number-sign = número, núm, núm., nº, n.º, n°, nro, nro.
notation-hard = difícil
notation-autoplay = automático, juego automático, autojuego
notation-enabled = activado, sí
notation-disabled = desactivado, no
notation-with = con
notation-without = sin
notation-moves = movimiento, movimientos, jugada, jugadas, paso, pasos, solución
notation-unit = movimientos, jugadas, pasos, minutos, segundos, intentos, veces, puntos
notation-measure = nivel, dificultad, tiempo, parte, versión, intento, día, resuelto en, resuelta en
notation-score = puntuación, puntaje
notation-row = fila
notation-gap = vacío, vacía, nada
# `as` alone is the notation for A♠, so the article is what makes it any Ace.
rank-words = { $number ->
    [1] as, el as, un as
    [11] jota, sota
    [12] reina, dama
    [13] rey
   *[other] {""}
}
ordinal-words = { $number ->
    [1] primera, primero, primer
    [2] segunda, segundo
    [3] tercera, tercero, tercer
    [4] cuarta, cuarto
    [5] quinta, quinto
    [6] sexta, sexto
    [7] séptima, séptimo
    [8] octava, octavo
   *[other] {""}
}
# `una` alone is an article, as in `una pista`, so one o'clock comes with its `la`.
number-words = { $number ->
    [1] uno, la una, a la una
    [2] dos
    [3] tres
    [4] cuatro
    [5] cinco
    [6] seis
    [7] siete
    [8] ocho
    [9] nueve
   *[10] diez
}
polite-words = por favor, porfa, porfavor, gracias, vale, dale, puedes, podrías, quiero
filler-words = el, la, los, las, lo, un, una, mi, mis, me, mío, mía, eso, esto, ese, esa, este, esta, de, del, con, para, juego, partida, ahora, ya, otra vez, de nuevo, dame, deme, dime, dar, darme, me das, muestra, muéstrame, mostrar, mostrarme, enséñame, ver, abre, abrir, hagamos, hacer, necesito, quisiera, puedo, vamos a, ir a, porfi, porfis, xfa, uy, ups, ay, perdón, espera, oye, bueno, eh
talk-words = gracias, muchas gracias, de, del, con, para, eso, esto, lo, ya, otra vez, a ver si, nuevo aquí, nueva aquí, nuevo por aquí, nueva por aquí
game-words = partida, juego, reparto, mesa
pointing-words = es, era, fue, está, estaba, estuvo, ha sido, parece
# It runs on to 99, since `veinticinco` and `treinta y cinco` aren't a ten and then a unit.
teen-words = once, doce, trece, catorce, quince, dieciséis, diecisiete, dieciocho, diecinueve, veinte, veintiuno, veintidós, veintitrés, veinticuatro, veinticinco, veintiséis, veintisiete, veintiocho, veintinueve, treinta, treinta y uno, treinta y dos, treinta y tres, treinta y cuatro, treinta y cinco, treinta y seis, treinta y siete, treinta y ocho, treinta y nueve, cuarenta, cuarenta y uno, cuarenta y dos, cuarenta y tres, cuarenta y cuatro, cuarenta y cinco, cuarenta y seis, cuarenta y siete, cuarenta y ocho, cuarenta y nueve, cincuenta, cincuenta y uno, cincuenta y dos, cincuenta y tres, cincuenta y cuatro, cincuenta y cinco, cincuenta y seis, cincuenta y siete, cincuenta y ocho, cincuenta y nueve, sesenta, sesenta y uno, sesenta y dos, sesenta y tres, sesenta y cuatro, sesenta y cinco, sesenta y seis, sesenta y siete, sesenta y ocho, sesenta y nueve, setenta, setenta y uno, setenta y dos, setenta y tres, setenta y cuatro, setenta y cinco, setenta y seis, setenta y siete, setenta y ocho, setenta y nueve, ochenta, ochenta y uno, ochenta y dos, ochenta y tres, ochenta y cuatro, ochenta y cinco, ochenta y seis, ochenta y siete, ochenta y ocho, ochenta y nueve, noventa, noventa y uno, noventa y dos, noventa y tres, noventa y cuatro, noventa y cinco, noventa y seis, noventa y siete, noventa y ocho, noventa y nueve
ten-words = veinte, treinta, cuarenta, cincuenta, sesenta, setenta, ochenta, noventa
month-words = { $number ->
    [9] setiembre, sep, set
   *[other] {""}
}
weekday-words = { $number ->
    [2] mier
   *[other] {""}
}
zone-words = CDMX: America/Mexico_City, Barcelona: Europe/Madrid, España: Europe/Madrid, Colombia: America/Bogota, Argentina: America/Argentina/Buenos_Aires, Chile: America/Santiago, Perú: America/Lima, Venezuela: America/Caracas, Quito: America/Guayaquil, Ecuador: America/Guayaquil

## What can be typed after a command. The first spelling is shown; all are accepted.

word-hard = difícil, difíciles
word-easy = fácil, fáciles, facilita, sencilla, sencillo, principiante
word-expert = experto, experta, expertos, para expertos, muy difícil
word-nudge = empujón, empujoncito, pequeña, pequeño, leve, solo, idea
word-normal = normal, media, medio, intermedio, intermedia
word-random = aleatoria, aleatorio, al azar, azar, cualquiera, cualquier, otra, otro, más
word-one = uno, una
word-next = siguiente, próxima, próximo
word-new = nueva, nuevo
word-puzzle = puzle, puzles, acertijo, problema, rompecabezas
word-back = anterior, volver, recuperar, recupera, atrás
word-turns = turnos, por turnos, con turnos, en turnos, turno, turnos sí
word-no-turns = sin turnos, turnos no
word-cells = celdas, celda, celdas libres, celda libre, casillas, casilla, casillas libres, casilla libre
word-deal = partida, juego, reparto, mesa, número, núm, nro, nº, n.º, n°
word-deals = partidas, juegos, rondas, repartos, manos, mesas
word-best-of = al mejor de, a la mejor de, mejor de, serie de
word-last = última, último, últimas, últimos, anterior, anteriores, pasado, pasada, atrás
word-twice = dos veces
word-more = más
word-all = todo, todas, todos, siempre, histórico, general, total, todos los tiempos
word-on = sí, activar, activa, actívame, activado, activada, activados, activo, encender, enciende, encendido, prender, prende, habilitar, habilita
word-off = no, sin, desactivar, desactiva, desactivado, desactivada, desactivados, apagar, apaga, apagado, quitar, quita, deshabilitar, deshabilita, parar, detener
word-auto = auto, automático, automática
word-set = pon, poner, poné, ponme, cambia, cambiar, cambiá, usa, usar, al, en, como, modo
word-last-move = última jugada, último movimiento, jugada anterior, movimiento anterior
word-today = hoy
word-yesterday = ayer
word-two-days-ago = anteayer, antier, antes de ayer, antes de antier
# `hace` comes before the number, so it is one of `word-date`, and the unit alone says `ago`.
word-days-ago = días, días atrás, día atrás, hace un día, hace 1 día
word-weeks-ago = semanas, semanas atrás, semana atrás, hace una semana, hace 1 semana
word-date = hace, día, ro, º, reto, diario
word-week = semana, esta semana, semanal
word-last-week = semana pasada, semana anterior, última semana
word-month = mes, este mes, mensual
word-last-month = mes pasado, mes anterior, último mes
word-minutes = minutos, minuto, minutitos
word-hours = horas, hora, hs
word-days = días, día
word-an-hour = una hora
word-a-day = un día
word-half = media, medio
word-and-a-half = y media, y medio
word-and = y
word-half-an-hour = {""}
word-ninety-minutes = {""}
word-everyone = global, todos, mundial, todo el mundo
word-autoplay = autojuego, juego automático, jugadas automáticas, movimientos automáticos, autocompletar
word-board = tablero
word-image = imagen, imágenes, foto
word-text = texto
word-sentences = frases, oraciones, palabras
word-suits = palos, pintas
word-symbols = símbolos
word-letters = letras
word-deck = baraja, mazo, colores
word-classic = clásica, clásico, dos, dos colores, 2 colores
word-four = 4 colores, cuatro colores, cuatro
word-taps = toques, toque
word-quick = rápidos, rápido, directos, directo
word-ask = preguntar, pregunta
word-warn = avisos, aviso, avisar, advertencia, advertencias, alertas
word-name = nombre
word-reminder = recordatorio, recordatorios, recordar, recuérdame
word-hidden = oculto, ocultar, oculta, esconder, esconde, anónimo, anónima, no
word-shown = visible, mostrar, muestra, público, sí
word-language = idioma, lengua, lenguaje
word-data = datos, mis datos, descargar, descargar datos, descargar mis datos
word-signout = cerrar sesión, cerrar sesiones, cierra sesión, cerrar la sesión, cerrar todas las sesiones
word-daily = diario, diaria, reto, reto diario
word-day = día
word-zone = zona, zona horaria, huso, huso horario, hora, horario
word-pin = fijar, fija, anclar, ancla
word-at = a las, a la, al, en, en punto, hora, horas, hs, hrs, hora de, horario de, cada día, todos los días, a diario, diario
word-am = mañana, de la mañana, por la mañana, madrugada, a. m, a m
word-midday = del mediodía, del día
word-pm = tarde, de la tarde, por la tarde, p. m, p m
word-night = noche, de la noche, por la noche
word-noon = mediodía, medio día
word-midnight = medianoche, media noche
word-channels = canales, canal, temas, tema
word-add = añadir, añade, agregar, agrega, aquí, acá
word-remove = quitar, quita, eliminar, elimina, sacar, saca, excluir
word-restore = readmitir, readmite, restaurar, restaura, restablecer
word-moves = jugadas, jugada, movimientos, movimiento, movidas, movida, pasos, paso, veces, vez
word-commands = comandos, más
word-questions = preguntas, dudas, preguntas frecuentes

## Questions. A message that has one of the first list, or ends in ?, is answered by its topic.

# Without their accents, `qué` and `cómo` alone are ordinary talk.
question-words = qué es, qué son, qué significa, qué quiere decir, para qué sirve, para qué sirven, cómo se, cómo funciona, cómo funcionan, cómo juego, cómo gano, cómo consigo, por qué, porque no puedo, porque no me deja, cuándo cambia, cuándo cierra, cuántas, cuántos, cuál es, explica, explícame
topic-move = no puedo mover, no puedo moverla, no puedo moverlo, no puedo poner, no puedo jugar, no me deja mover, no me deja poner, no me deja, no se puede mover, no se mueve, no permitida, no permitido, ilegal
topic-limit = cuántas cartas, límite, varias cartas, escalera, escaleras, celda libre, celdas libres, las celdas, las casillas
topic-handicap = hándicap, hándicaps, mi nivel
topic-badge = insignia, insignias, medalla, medallas
topic-streak = racha, rachas
topic-assisted = con ayuda, asistida, asistido, trampa, trampas, las pistas, usar pistas
topic-points = puntos, puntuación, puntaje, puntúa, funciona el ranking, funciona la clasificación
topic-par = el par, es par, significa par, decir par, del par, partida perfecta, demostrado, mejor conocido, sin demostrar
topic-autoplay = autojuego, juego automático, solas, automáticamente
topic-daily = reto, retos, diario, diaria, partida del día, zona horaria, huso horario
topic-winnable = se puede ganar, se pueden ganar, tiene solución, tienen solución, ganable, ganables, imposible, imposibles
topic-hard = difícil, experto, expertos, dificultad
topic-goal = objetivo, meta, se gana, cómo gano, para ganar
topic-rules = reglas, se juega, cómo juego, cómo jugar, funciona esto, funciona el juego, funciona este juego, carta blanca

## Other names that a command may be typed by, with or without a slash.

names-new = nueva, nuevo, nueva partida, partida nueva, nuevo juego, juego nuevo, nuevo reparto, nueva mesa, partida, juego, otra partida, otro juego, repartir, reparte, jugar otra, jugar otra vez, jugar de nuevo, jugar otra partida, jugar una partida, empezar partida, empezar una partida, empezar una nueva partida, empieza una partida, empieza una nueva partida, iniciar partida
names-move = mover
names-undo = deshacer, deshaz, deshace, deshazlo, deshacerlo, deshaga, atrás, volver atrás, vuelve atrás, retroceder, retrocede
names-hint = pista, pistas, otra pista, siguiente pista, sugerencia, consejo, siguiente jugada, siguiente movimiento
names-board = tablero, mesa, cartas
names-daily = diario, diaria, reto, reto diario, reto del día, reto de hoy, desafío diario, desafío de hoy, desafío del día, partida diaria, partida de hoy, partida del día, juego diario, juego de hoy, juego del día, jugar el reto, jugar el reto diario, jugar el diario, jugar la partida de hoy, hoy
names-together = juntos, juntas, en equipo, jugar juntos, jugar juntas, jugar en equipo, juguemos juntos, mesa compartida, cooperativo
names-puzzle = puzle, puzles, acertijo, rompecabezas, jugar un puzle
names-open = mesa táctil, táctil, navegador, enlace
names-tutorial = aprender, aprender a jugar, enséñame a jugar, lección, lecciones
names-settings = ajustes, ajuste, configuración, configurar, opciones, preferencias
names-redo = rehacer, rehaz, rehace, rehazlo
names-restart = reiniciar, reinicia, reiniciar partida, reintentar, empezar de nuevo, volver a empezar, empezar otra vez
names-resume = continuar, reanudar, retomar
names-history = historial, mis partidas, partidas anteriores, partidas recientes, últimas partidas
names-rescue = rescate, rescatar, rescátame, sálvame
names-solve = resolver, resuelve, resuélvelo, solución
names-race = carrera, nueva carrera, empezar una carrera, duelo
names-top = clasificación, clasificaciones, posiciones, tabla de posiciones, puntuaciones, puntajes
names-stats = estadísticas, estadística, perfil, racha, puntuación, puntaje
names-review = análisis, analizar, analiza, revisar, revisión
names-replay = animación, repetición
names-export = exportar, exporta, descargar
names-import = importar, cargar
names-admin = ajustes del grupo, configuración del grupo
names-leave = salir del grupo, salir del ranking, dejar el grupo
names-forget = borrar mis datos, borra mis datos, eliminar mis datos, elimina mis datos
names-rules = reglas, cómo se juega, cómo jugar, cómo juego, instrucciones
names-help = ayuda, comandos
names-start = hola, buenas, inicio
names-play = jugar, juguemos, empezar, comenzar
names-finish = terminar, completar, todo a la base, todas a la base
names-nudge = empujón, empujoncito, solo un empujón, pista pequeña, pequeña pista, pistita

## Command menus

command-new = Nueva partida: al azar, fácil, difícil o por número
command-move = Mueve cartas, como en 5 2
command-undo = Deshaz jugadas
command-hint = Una jugada ganadora. Te avisa si afecta a tu puesto
command-board = Muestra tu tablero
command-daily = El reto de hoy, igual para todos
command-together = Una mesa para todo el chat
command-puzzle = Un puzle rápido: gana en pocas jugadas
command-open = Arrastra las cartas en la mesa táctil
command-tutorial = Aprende jugando
command-settings = Tablero, palos, idioma y más
command-redo = Rehaz lo que deshiciste
command-restart = Vuelve al inicio
command-resume = Vuelve a tu partida normal
command-history = Tus últimas partidas, para retomarlas
command-rescue = Deshaz hasta poder ganar
command-solve = Una solución completa
command-race = Una carrera contra el grupo u otra persona
command-top = Ranking
command-stats = Tus estadísticas
command-review = Dónde perdiste jugadas y por qué. Cuenta como ayuda
command-replay = Tu partida, animada
command-export = Tu partida, en texto
command-import = Importa una partida, solución o mesa
command-admin = Ajustes del grupo, para admins
command-leave = Deja de salir en el ranking y los mensajes de un grupo
command-forget = Borra todos tus datos
command-rules = Cómo se juega
command-help = Comandos y ejemplos
command-start = Bienvenida
argument-new = Un número, fácil, experto o siguiente; y difícil, 2 celdas o 1 celda
argument-move = Origen y destino: 5 2, o 5 h a la base, o varias: 52 3a 8h
argument-hint = empujón: solo qué buscar
argument-review = última, o la fecha de un reto, como ayer
argument-undo = Cuántas jugadas, o todo
argument-redo = Cuántas jugadas, o todo
argument-daily = Un día pasado para practicar: ayer, 1 dic o 2026-12-01
argument-together = nueva, un número, fácil o puzle; turnos; o anterior para la última mesa
argument-puzzle = fácil, normal o difícil; o un número de puzle
argument-settings = Un ajuste y su valor: tablero texto
argument-race = Duración, como 10 min; 3 partidas; un número o fácil; y difícil, 2 celdas o 1 celda
argument-top = hoy, ayer, semana, semana pasada, mes, mes pasado, el nombre de un mes o todo
argument-import = Número de partida y jugadas, o una mesa: 617 83 53
argument-admin = Por ejemplo: diario 08:00 Bogotá
form-import-title = Importar partida
form-import-label = Número de partida y jugadas, o una mesa
form-import-file = Un .txt con la partida

## Buttons

button-play = ▶️ Jugar
button-learn = 🎓 Tutorial
button-daily = 📅 Reto
button-play-daily = ▶️ Jugar el reto
button-join = 🏁 Unirme
button-refresh = 🔄 Actualizar
button-home = 🏠 Base
button-undo = ↩️ Deshacer
button-redo = ↪️ Rehacer
button-redo-all = ↪️ A la jugada { $moves }
button-pick = De → a
button-cancel = ✖️ Cancelar
button-hint = 💡 Pista
button-nudge = 👉 Empujón
button-try-another = ↩️ Probar otra
button-move = ▶️ Jugar { $card } → { $target }
button-select = ▶️ Tocar { $card }
button-option = { $card }→{ $to ->
    [h] 🏠
   *[other] { $to }
}
button-target = { $label } 🎯
button-finish = 🏁 Terminar
button-step-by-step = 💡 Paso a paso
button-easy = 🃏 Jugar una fácil
button-play-on = ▶️ Seguir desde aquí
button-lessons-again = 🎓 Repetir tutorial
button-deal = 🃏 Partida #{ $number }
button-day = 📅 { $day }
button-past-game = { $won ->
    [yes] ✅
   *[no] 🔁
} { $game }
button-count = { $count ->
    [one] 1 carta
   *[other] { $count } cartas
}
button-more = Más…
button-board = ◀️ Cartas
button-rescue = 🛟 Rescate
button-restart = ⏮️ Reiniciar
button-new = 🃏 Jugar otra
button-resume = 🃏 Partida normal
button-back = Recuperar la anterior
button-take-up = Retomarla
button-history = 🗂 Historial
button-kept-game = { $won ->
    [yes] ✅
   *[no] ▶️
} { $game }
button-newer = ◀️ Nuevas
button-older = Antiguas ▶️
button-whose = { $tables ->
    [yes] 👥 Mesas del grupo
   *[no] Las mías
}
button-leave = Salir
button-solve = 🔑 Resolver
button-export = 📤 Exportar
button-settings = ⚙️ Ajustes
button-review = 📈 Análisis
button-chart = 📈 Gráfico
button-practise = 🔁 Jugada { $number }
button-puzzle = 🧩 Puzle
button-next-puzzle = 🧩 Otro puzle
button-take-back = ↩️ Deshacer jugada
button-replay = 🎬 Animación
button-share = 📣 Publicar
button-share-with = 📣 { $group }
button-forward = Lo reenvío yo
button-remind = { $on ->
    [yes] 🔔 Avísame
   *[no] 🔕 Desactivar
}
button-rematch = 🏁 Revancha
button-together = 👥 Jugar en equipo
button-open = 🖐 Mesa táctil
button-size = { $size ->
    [easy] Fácil
    [hard] Difícil
   *[normal] Normal
}
button-new-table = 🃏 Nueva mesa
button-direct-chat = ⚡ Más rápido en privado
button-watch = { $solver ->
    [yes] 🎬 Ver solución
   *[no] 🎬 Partida ganadora
}
button-top = 🏆 Ranking
button-take-help = Sí, ayúdame
button-no-help = No, sigo yo
button-name-shown = Mostrar nombre
button-name-hidden = Ocultar nombre
button-data = 📦 Descargar mis datos
button-sign-out = 🚪 Cerrar mis sesiones
button-forget = 🗑️ Sí, borrar todo
button-keep = No borrar
button-rejoin = Volver
button-group = { $member ->
    [yes] Salir de { $group }
   *[no] Volver a { $group }
}
button-more-groups = Más grupos
button-member = { $name } · { $points ->
    [one] 1 punto
   *[other] { $points } puntos
}
button-ex-member = { $name } · fuera del ranking
button-restore = Readmitir
button-page = { $page ->
    [rules] Reglas
    [questions] Preguntas
    [moves] Jugadas
    [commands] Más
   *[help] Ayuda
}
button-period = { $period ->
    [yesterday] Ayer
    [week] Semana
    [last-week] Sem. pasada
    [month] Mes
    [last-month] Mes pasado
    [all] Histórico
   *[today] Hoy
}
button-scope = { $everyone ->
    [yes] 🌍 Global
   *[no] 👥 Este grupo
}
button-post = { $on ->
    [yes] 📅 Publicar el reto cada día
   *[no] 🕘 Cambiar la hora
}
button-post-off = Dejar de publicar
button-post-at = ✅ Publicar: { $at }
button-pin = { $on ->
    [yes] 📌 Fijar el reto
   *[no] Dejar de fijar
}
button-zone = 🌍 Zona horaria
button-other-zone = 🌍 Otra zona
button-zone-auto = La de mi grupo
button-race = 🏁 Carrera
button-next-deal = ▶️ Siguiente
button-as-minutes = Eran { $number } minutos
button-learn-first = 🎓 Aprender antes
button-back-to-daily = ▶️ Volver al reto
button-watch-anyway = Sí, verla
button-play-first = No, primero juego
button-result = ◀️ Volver
button-copy = 📋 Copiar
button-language = 🌐 Idioma
button-channel = { $action ->
    [add] Solo aquí
    [remove] Aquí no
   *[all] En todas partes
}

## Guide

welcome =
    🃏 **FreeCell** (Carta blanca)
    Las 52 cartas están a la vista y siempre se puede ganar. Llévalas a la base, del as al rey.

    Toca el botón de una carta para moverla, o escribe `/move 5 2` para ir de la columna 5 a la 2. Deshacer es gratis.

    ¿Primera vez? El tutorial dura dos minutos.
hello =
    🃏 **¡Hola! ¿Una partida de FreeCell?**
    📅 Reto diario: la misma partida para todos, en privado. Gana quien use menos jugadas.
    🏁 Carrera: gana quien acabe antes.
    👥 En equipo: una mesa para todo el chat.

    ¿Primera vez? Puedes aprender antes del reto. Más en /help.
help-heading = **Comandos de FreeCell**
help-more-heading = **Más comandos**
help-example = { $bare ->
    [yes] Toca una carta o escribe `5 2`: de la columna 5 a la 2.
   *[no] { $reply ->
        [yes] Toca una carta o responde `5 2` a tu tablero: de la columna 5 a la 2.
       *[no] Toca una carta o escribe `/move 5 2`: de la columna 5 a la 2.
    }
}
help-moves =
    **Cómo escribir jugadas**
    Las columnas son 1–8, las celdas a–d y la base h.
    `/m 5 2` de la columna 5 a la 2
    `/m 5` al mejor lugar, como un toque
    `/m 5 h` a la base
    `/m 5 a`, `/m 5 celda` a una celda
    `/m 52x3` tres cartas a una columna vacía
    `/m 9♦ 10♣`, `/m 9d sobre 10c` por carta
    `/m 52 3a 8h` varias jugadas
    Si la carta no va adonde querías, elige en la última fila.
    En el tablero de texto, el 10 es T y se marcan la (última jugada), la [pista] y la <selección>.
    Caben { $at_once } jugadas por mensaje y { $in_a_game } por partida.
rules =
    **Cómo se juega**
    🏠 Lleva las 52 cartas a la base, cada palo del as al rey.
    🃏 La última carta de una columna va sobre otra del valor siguiente y color opuesto: 9♦ sobre 10♣.
    🔲 Cada celda guarda una carta. En una columna vacía va cualquiera.
    🪜 Una escalera como 10♣ 9♦ 8♠ se mueve entera si hay espacio.
    ✨ Las cartas que ya no hacen falta suben solas a la base.

    Sube pronto ases y doses, forma escaleras y deja celdas libres.
rules-example = Prueba `/move 5 2`.
answer-goal = **¿Cuál es el objetivo?** Todo a la base, en pocas jugadas.
answer-winnable = **¿Siempre se puede ganar?** De las primeras 32 000 partidas, todas menos una (#11982). Las imposibles no se reparten, pero puedes perder por una mala jugada: Deshacer lo arregla.
answer-limit = **¿Cuántas cartas muevo a la vez?** Las celdas libres más una, y el doble por cada columna vacía que no sea el destino.
answer-hard = **¿Qué son difícil y experto?** Difícil tiene tres celdas. Experto tiene cuatro y las necesita todas. Prueba `/new difícil` o `/new experto`.
answer-par = **¿Qué es el par?** Las jugadas que necesita la máquina. Si está demostrado, es insuperable.
answer-move = **¿Por qué no puedo mover eso?** Solo se mueve la última carta de una columna, o una escalera que acabe en ella. Va sobre otra del valor siguiente y color opuesto, a una celda o columna vacía, o a la base si le toca. Dime qué carta es, como en `por qué no puedo mover 9♦ a 3`, y te digo qué pasa.
answer-you-can = Puedes mover { $move }: envía `/move { $typed }`.
answer-streak = **¿Cómo funciona la racha?** Cuenta los retos diarios que ganas seguidos, con o sin pistas. Vale terminar uno al día siguiente, y se perdona un día sin jugar si entre una victoria y otra no pasan más de 48 horas.
answer-handicap = **¿Qué es mi hándicap?** Cuánto sueles pasarte del par en tus mejores retos, tras ganar cuatro sin ayuda. Si lo mejoras, y también tus tres últimos resultados, saldrás en el resumen del grupo. El tuyo está en /stats.
answer-badge = **¿Cómo consigo una insignia?** Gana retos en un mismo mes, con o sin pistas: 5 para bronce, 12 para plata, 20 para oro y todos para diamante.
answer-assisted = **¿Qué es “con ayuda”?** Que la máquina te ayudó, como con una pista. Esa partida queda detrás de las demás, así que pregunto antes. Deshacer siempre es gratis.
answer-points = **¿Cómo se puntúa?** Ganar un reto en el par da 50 puntos: uno más por cada jugada de menos, uno menos por cada una de más, y al menos 10. Con ayuda, da 5.
answer-autoplay = **¿Qué es el autojuego?** Las cartas que ya no hacen falta suben solas a la base, sin gastar jugadas. Se desactiva en /settings.
answer-daily = **¿Qué es el reto diario?** Una partida al día, igual para todos y en privado. Gana quien use menos jugadas. Cambia a medianoche, en la zona de tu grupo o en la tuya.

## Playing

no-game = Aún no tienes partida. Toca Jugar o envía /new.
dealt = Toca una carta para moverla o escribe una jugada, como `/move 5 2`.
deal-unproven = 🤔 No me dio tiempo a saber si esta mesa se puede ganar.
dealt-expert = 🧠 Nivel experto: se puede ganar, pero hacen falta las cuatro celdas.
playing-on = Nueva partida desde aquí. Ahora las cartas seguras suben solas, y puedes pedir pistas.
brought-back = Aquí está tu partida anterior.
moved = { $card }{ $others ->
    [0] {""}
   *[other] {" "}y { $others } más
} → { $target }{ $autoplayed ->
    [0] {""}
    [one] {" "}· 1 subió sola a la base
   *[other] {" "}· { $autoplayed } subieron solas a la base
}
played = Hiciste { $moves ->
    [one] 1 jugada
   *[other] { $moves } jugadas
}.
stopped-at = { $played ->
    [0] No moví nada: la primera jugada, `{ $move }`, no es válida.
    [one] Hice 1 jugada y me detuve en `{ $move }`.
   *[other] Hice { $played } jugadas y me detuve en `{ $move }`.
} { $reason }
undone = Deshiciste { $moves ->
    [one] 1 jugada
   *[other] { $moves } jugadas
}.
redone = Rehiciste { $moves ->
    [one] 1 jugada
   *[other] { $moves } jugadas
}.
restarted = De vuelta al inicio. `/redo { $moves }` recupera tus jugadas.
at-the-deal = Ya estás en el inicio.
nothing-to-undo = Nada que deshacer: estás en el inicio. Haz una jugada o prueba /new.
nothing-to-redo = Nada que rehacer. Sirve para recuperar jugadas tras /undo o /restart.
stuck = 🚧 No quedan jugadas. Toca Deshacer o envía /undo para volver.
stuck-banner = Sin jugadas
cannot-finish = Aún no pueden subir todas a la base. Sigue jugando o toca Pista.
pick-source = Toca la carta que quieras mover.
pick-target = Elegiste { $card }. Toca un 🎯: { $places }.
pick-nowhere = Elegiste { $card }, pero no tiene adónde ir. Toca Cancelar.
tap-others = ¿Querías otro lugar? Elige en la última fila.
tap-held = { $card } ya se movió (→ { $target }).
tap-again = Toca { $card } otra vez para moverla.
pick-count = ¿Cuántas cartas van a la { $target }?
tap-a-card-first = Toca primero una carta. Para elegir adónde va, toca De → a, la carta y luego el lugar.
cards-moved = { $others ->
    [0] { $card } ({ $source })
    [one] { $card } y la carta de encima ({ $source })
   *[other] { $card } y las { $others } cartas de encima ({ $source })
}
move-onto = { $cards } sobre { $onto } ({ $target })
move-into = { $cards } a la { $target }
move-home = { $cards } a la base
move-named = { $card } → { $target }

## Winning

won = 🎉 **¡Ganaste!** { $moves ->
    [one] 1 jugada
   *[other] { $moves } jugadas
} en { $time }.
won-imported = 🏁 Partida ganada en { $moves ->
    [one] 1 jugada
   *[other] { $moves } jugadas
}.
par-beaten = 🏆 { $par }: ¡usaste { $moves } menos!
par-met = ⭐ { $par }: lo igualaste.
par-perfect = 💎 **¡Partida perfecta!** El par { $par } está demostrado: es insuperable.
par-missed = { $par }: usaste { $moves } más.
won-alone = Y sin ayuda.
won-own-best = 🌟 ¡Tu récord en esta partida! Antes era de { $moves } jugadas.
won-with-help = Con ayuda: { $helps }.
help-kind = { $kind ->
    [hint] pistas
    [nudge] un empujón
    [rescue] un rescate
    [check] una revisión de la posición
    [solve] una solución
    [warning] un aviso
    [review] un análisis
    [line] jugadas que dio la máquina
    [tutorial] el tutorial
   *[elsewhere] la máquina, en otra partida con este reparto
}
won-unranked = Lo importado no cuenta en estadísticas ni rankings.
won-practice = Era de práctica: no entra en el ranking.
won-first-stands = Era de práctica: vale tu primera victoria, en { $moves } jugadas.

## Illegal moves

# A number is masculine, and a letter feminine.
illegal-fit = { $card } va sobre { $rank ->
    [J] una J { $red ->
        [yes] roja
       *[no] negra
    }
    [Q] una Q { $red ->
        [yes] roja
       *[no] negra
    }
    [K] una K { $red ->
        [yes] roja
       *[no] negra
    }
   *[other] un { $rank } { $red ->
        [yes] rojo
       *[no] negro
    }
}, y la { $target } acaba en { $exposed }.
illegal-king = { $card } no va sobre otra carta, y la { $target } acaba en { $exposed }. Un rey necesita una columna o celda vacía.
illegal-nothing-there = No hay cartas en la { $place }. Mueve desde donde haya alguna.
illegal-no-such-cell = Esta mesa no tiene { $place }: solo tiene { $cells ->
    [one] 1 celda
   *[other] { $cells } celdas
}. Escribe `celda` para la primera libre.
illegal-same-place = Esa carta ya está en la { $place }. Elige otro lugar.
illegal-stays-home = Las cartas no salen de la base. /undo deshace una jugada.
illegal-not-next-home = { $card } aún no puede ir a la base: ahora toca { $needed }.
illegal-cell-taken = La { $place } está ocupada por { $occupant }. Elige una celda libre.
illegal-cells-full = No hay celdas libres. Saca una carta de alguna o usa /undo.
illegal-no-empty-column = No hay columnas vacías. Indica una columna, una carta o una celda.
illegal-lies-elsewhere = { $card } está en la { $place }, así que no moví nada. Indica solo la carta o solo su lugar.
illegal-one-card-only = A la { $target } solo va una carta a la vez. Indica la última de la columna.
illegal-not-a-run = La escalera de la { $source } tiene { $length ->
    [one] 1 carta
   *[other] { $length } cartas
}: no puedes mover { $asked }. Si no dices cuántas, muevo las que quepan.
illegal-run-too-long = Esa escalera tiene { $length } cartas y solo puedes mover { $capacity }. Libera antes una celda o columna.
illegal-covered = { $card } está debajo de { $by }. Destápala primero.
illegal-not-in-a-column = { $card } no está al final de una columna: nada puede ir encima. Indica una columna, celda o h.
illegal-nothing-fits = Ninguna jugada encaja con “{ $move }”. Indica la carta completa, como `9♦ 10♣`, o las columnas, como `5 2`.
illegal-nowhere-to-go = { $card } no tiene adónde ir. Prueba otra carta, o toca Deshacer o Pista.
illegal-already-won = Esta partida ya está ganada. /new reparte otra y /undo vuelve a esta.
illegal-game-too-long = Una partida admite hasta { $limit } jugadas. Usa /undo, /restart o /new.

## Unreadable input

unreadable-no-moves = Dime qué mover: `/move 5 2` va de la columna 5 a la 2.
unreadable-word = No entiendo “{ $word }”, así que no moví nada. Las columnas son 1–8, las celdas a–d y la base h: prueba `/move 5 2` o mira /help.
unreadable-suit-missing = ¿De qué palo es “{ $word }”? Indica la carta completa, como `9♦` o `nueve de diamantes`, o su columna, como `5 2`.
unreadable-no-source = No sé qué mover con “{ $word }”, así que no moví nada. Di primero la carta o la columna: `de 5 a 2`.
unreadable-odd-one-out = A `{ $word }` le falta el destino, así que no moví nada. Cada jugada lleva dos lugares: `52 3a 8h`.
unreadable-too-many-moves = Caben { $limit } jugadas por mensaje, así que no moví nada. Envíalas por partes o usa /import.
ambiguous-moves = Se puede entender de varias formas. Escribe { $spellings }.
ambiguous-cell-or-home = ¿La f es una celda o la base? Escribe `{ $source } celda` o `{ $source } h`.
ambiguous-count-or-move = Se puede entender de dos formas. Escribe `{ $move }x{ $number }` para mover esa cantidad, o `{ $move }` y luego `{ $number }` para dos jugadas.
ambiguous-card-or-move = Se puede entender de dos formas. Escribe `{ $as_cards }` para la carta o `{ $as_places }` para los lugares.
count-unreadable = “{ $text }” no es un número de jugadas. Prueba `/{ $command } 3` o `/{ $command } todo`.
deal-unreadable = “{ $text }” no es una partida. Prueba `/{ $command }`, `/{ $command } fácil`, `/{ $command } 6729` o `/{ $command } 6729 difícil`.
deal-cells = Una mesa tiene de 1 a { $most } celdas. Prueba `/{ $command } 2 celdas`.
deal-easy-cells = Fácil y experto tienen { $cells } celdas. Prueba `/{ $command } fácil` o `/{ $command } difícil`.
deal-or-move = ¿{ $number } es partida o jugada? Escribe `/new { $number }` o `/move { $number }`.
looks-like-a-deal = Para la partida #{ $number }, envía `/new { $number }`.
deal-out-of-range = Las partidas van de la 1 a la { $highest }. Prueba 6729, u omite el número para una al azar.
deal-unwinnable = La partida #{ $number } no se puede ganar con { $cells ->
    [one] 1 celda
   *[other] { $cells } celdas
}, así que no la reparto. La tuya sigue igual. Prueba otro número.
date-unreadable = No entiendo la fecha “{ $text }”. Prueba `/{ $command } ayer` o `/{ $command } { $example }`.
date-ambiguous = ¿El { $first } o el { $second }? Toca uno, o escribe `/{ $command } { $one }` o `/{ $command } { $other }`.
date-out-of-range = Hay retos del { $first } al { $last }. Elige uno de esos o envía /daily para el de hoy.
unknown-command = No conozco ese comando. Prueba /{ $suggestion }.
takes-no-arguments = “{ $command }” no lleva nada detrás, así que no hice nada con “{ $text }”. Mira en /help qué puedes escribir.
help-unreadable = No tengo ayuda sobre “{ $text }”. Prueba /help, `/help jugadas` o /rules.
too-long = Caben { $limit } caracteres por mensaje, así que no hice nada. Envíalo por partes o usa /import.
bad-request = No puedo leer esa solicitud ({ $detail }). Envía texto simple o un objeto como {"{"}"user": "u1", "text": "/move 5 2"{"}"}.

## Buttons that can't act

not-your-button = Ese botón es de otra persona. Envía /new para empezar tu partida o /board para verla.
not-your-board = Esa partida es de otra persona. Envía `/new { $deal }` para jugar la misma, o /together para jugar en equipo.
stale-button = Ese botón ya no sirve, así que no hice nada. /board muestra tu partida actual.
stale-game = Ese botón es de una partida que ya no existe. /board muestra la actual.
game-put-aside = Ese botón es de una partida guardada. Está en /history, y /board muestra la que estás jugando.
stale-pile = La { $place } cambió desde que salió ese botón, así que no moví nada. /board muestra tu partida actual.

## Trouble

busy = Ahora no doy abasto. Prueba en unos segundos.
still-working = Sigo con lo que pediste antes, así que omití esto. Pídelo de nuevo cuando te llegue.
restarted-unanswered = Me reiniciaron antes de poder responderte. Mira /board y envíalo de nuevo.
slow-down = Vas muy rápido para mí y omití una parte. Espera unos segundos y mira /board.
store-away = No puedo acceder a mis datos y eso no se guardó. Tu partida está a salvo: prueba en un momento.
store-unsure = Mi base de datos no respondió y no sé si eso se guardó. Mira /board en un momento.
newer-format = Tus datos son de una versión más nueva de este bot. Están intactos: pide a quien lo administra que lo actualice.
damaged = ⚠️ Parte de tus datos estaba dañada y quedó apartada para quien administra este bot.
failed = Lo siento, tuve un error. Mira /board y prueba de nuevo.
not-here = Juego en { $where }. ¡Nos vemos allí!
anonymous-sender = No sé quién eres si escribes de forma anónima o como canal. Usa tu cuenta para jugar.
blocked = Quien administra este bot te bloqueó y no puedes jugar. /forget borra tus datos.
edit-played = Ya había atendido ese mensaje, así que editarlo no cambió nada. /undo deshace una jugada y un mensaje nuevo hace otra.
edit-too-old = Ese mensaje es demasiado antiguo y no tengo en cuenta el cambio. Envíalo de nuevo.
in-a-channel = 📅 En un canal puedo publicar el reto diario, que cada persona juega en privado. `/daily` lo publica ahora, `/admin diario 08:00 Bogotá` cada día, y `/top` da el ranking. Las carreras y mesas compartidas necesitan un grupo.

## The solver

hint = 💡 Mueve { $move }.
hint-left = { $moves ->
    [one] Es la última jugada.
   *[other] Así ganas en { $moves } jugadas.
}
nudge = 👉 Busca cómo { $aim }.
# An infinitive, so that it fits after both `cómo` and `para`.
aim = { $kind ->
    [home] subir { $subject } a la base{ $within }
    [uncover] destapar { $subject }{ $within }
    [column] vaciar la { $subject }{ $within }
    [move] dar salida a { $subject }
   *[win] ganar la partida
}
aim-within = { $moves ->
    [1] {""}
   *[other] {" "}en { $moves } jugadas
}
why = { $means ->
    [safe] { $card } ya no hace falta.
    [base] Sirve para { $aim } y poner { $other } encima.
    [landing] Permite colocar { $other } y así { $aim }.
    [room] Deja espacio para mover { $other } y así { $aim }.
   *[digs] Sirve para { $aim }.
}
why-move = { $means ->
    [room] Deja espacio para mover { $other }.
   *[landing] Permite colocar { $other }.
}
solution = 🔑 Desde aquí se gana en { $moves ->
    [one] 1 jugada
   *[other] { $moves } jugadas
}:
solver-lost = 🚫 Posición perdida: desde aquí no se puede ganar. /rescue vuelve a donde aún podías.
solver-unknown = 🤔 No me dio tiempo a saber si aquí se puede ganar. Sigue o usa /undo, y pregunta de nuevo.
warning = ⚠️ Esta partida ya no se puede ganar. Vuelve con /undo o /rescue.
rescue-needless = No hace falta rescate: todavía puedes ganar.
rescue-impossible = { $certain ->
    [yes] Esta mesa era imposible desde el inicio. Prueba /new.
   *[no] Posición perdida, y no encontré una anterior que se pueda ganar. Prueba /restart o /new.
}
rescued = 🛟 Deshice { $undone ->
    [one] 1 jugada
   *[other] { $undone } jugadas
} y desde aquí puedes ganar. { $certain ->
    [yes] El error fue la jugada { $number }:
   *[no] Se perdió en la jugada { $number } o después:
} { $move }.
ask-help = ⚠️ Si te ayudo, la partida contará como “con ayuda” y quedará detrás de las demás. ¿Te ayudo?
ask-help-puzzle = ⚠️ Con ayuda, este puzle no cuenta como primer intento y pierdes tu racha de puzles. ¿Te ayudo?
ask-help-elsewhere = { $table ->
    [yes] Esta mesa recibió ayuda: jugar aquí
   *[no] Pedir ayuda con estas cartas
} marca tu reto, carrera o puzle como “con ayuda”. { $buttons ->
    [yes] ¿Aceptas?
   *[no] Envía /{ $command } si aun así quieres.
}
ask-help-aloud = Eso cuenta como ayuda y puede costarte puestos. ¿Te ayudo?
ask-watch = ⚠️ Aún puedes competir en el reto del { $day }. Si ves esta partida, la tuya contará como “con ayuda”. ¿Quieres verla?

## The daily and races

daily-invitation = 📅 **Reto diario, { $day }**
daily-how = Igual para todos y en privado. Gana quien use menos jugadas.
play-elsewhere = Se juega en privado. Toca para ir a nuestro chat.
daily-welcome = 👋 **¡Hola!** Desde hoy publico aquí un reto de FreeCell cada día, y este mensaje muestra quién lo juega.
daily-totals = En total, { $won ->
    [one] 1 terminó
   *[other] { $won } terminaron
} y { $playing ->
    [one] 1 sigue
   *[other] { $playing } siguen
} jugando.
daily-until = hasta { $midnight ->
    [yes] medianoche
   *[no] las { $at }
} ({ $zone })
daily-closed = cerrado
daily-until-date = { $until }, al final del { $day }
daily-replaced = El mensaje actual está aquí: { $link }
daily-paused = 💤 Nadie juega desde hace dos semanas, así que dejo de publicar el reto. Toca Jugar o envía /daily y volveré a hacerlo.
daily-early = 🌍 En uno de tus grupos este reto empieza dentro de { $left }. Si ganas antes, no cuenta en su ranking.
day-alt = Gráfico de cartas en la base, por persona y jugada.
rank-overall = Puesto { $rank } de { $of } { $race ->
    [yes] en la carrera
   *[no] en el global
}
rank-in-group = Puesto { $rank } de { $of } en { $group }
rank-out-of-hours = Sin puesto en { $group }, donde este reto no estaba abierto
ranked = { $sign } { $place }
daily-points = { $points } puntos{ $assisted ->
    [yes] {" "}(con ayuda)
   *[no] {""}
} · { $streak }
reminder = 📅 El reto de FreeCell de hoy te espera.
reminder-streak = 🔥 Gana y alarga tu racha de { $days ->
    [one] 1 día
   *[other] { $days } días
}.
reminder-last = Es mi último recordatorio, salvo que juegues hoy.
daily-past-elsewhere = El reto del { $day } se juega en un chat privado conmigo.
challenge-terms = { $par } · { $left }
race-terms = { $par } · { $left }
challenge-rules = { $daily ->
    [yes] Gana quien use menos jugadas; el tiempo desempata.
   *[no] Gana quien tarde menos.
} Deshacer es gratis; las pistas restan puestos. /resume vuelve a tu partida.
challenge-practice = Práctica, sin ranking. { $par }. /resume vuelve a tu partida normal.
daily-overdue = Este reto ya cerró. Tienes { $left } para ganarlo con retraso y que cuente para tu racha.
race-overdue = La carrera ya cerró, pero puedes terminar por gusto.
daily-late = 🌙 Terminado con retraso: no tiene puesto, pero cuenta para tu racha.
daily-streak = 🔥 Racha: { $days ->
    [one] 1 día
   *[other] { $days } días
}
feat-streak = 🔥 **¡{ $days } días seguidos!**
feat-best = 🌟 ¡Tu mejor reto!
feat-badge = { $badge } del mes: ¡{ $wins } retos ganados!
feat-form = { $moves ->
    [0] 🎯 Tu hándicap es par { $handicap }.
   *[other] 🎯 ¡Superaste tu nivel por { $moves }! Tu hándicap era par { $handicap }.
}
badge = { $badge ->
    [bronze] 🟤 Insignia de bronce
    [silver] ⚪ Insignia de plata
    [gold] 🟡 Insignia de oro
   *[diamond] 💠 Insignia de diamante
}
form-beaten = 🎯 Por encima de su nivel: { $names }
form-by = { $name } por { $moves }
summary-title = Reto de FreeCell, { $day }
ask-name = ¿Muestro tu nombre en el ranking global?
shared = Publicado en el grupo.
shared-soon = Tu resultado va camino al grupo.
share-where = ¿Dónde publico tu resultado?
shared-already = Ya publicaste este resultado. /top muestra el ranking.
share-failed = No pude publicar en el grupo. Puedes reenviar esto:
recap-heading = { $hidden ->
    [yes] **Ayer**
   *[no] **Ayer fue la partida #{ $number }**
}, par { $par }
recap-nobody = Aquí nadie ganó a tiempo.
recap-also-won = Más victorias: { $names }
recap-tried = Buen intento: { $names }
recap-champion = 👑 { $kind ->
    [month] **Primer puesto de { $month }**
   *[week] **Primer puesto de la semana**
}, con { $points } puntos: { $names }
recap-form-champion = 🎯 { $kind ->
    [month] **Mayor mejora de { $month }**
   *[week] **Mayor mejora de la semana**
}, { $moves ->
    [one] 1 jugada
   *[other] { $moves } jugadas
} bajo su hándicap: { $names }
recap-streak = 🔥 Racha del grupo: { $days ->
    [one] 1 día
   *[other] { $days } días
}
recap-solver = La máquina
race-heading = 🏁 **Carrera** { $code }
race-open = { $own_clock ->
    [yes] Todos juegan la misma partida oculta en privado. Tu reloj arranca al unirte, y gana quien tarde menos.
   *[no] Todos juegan la misma partida en privado, y gana quien acabe antes.
}
race-left = Cierra en { $left } o antes
race-minutes-or-deal = ¿{ $number } son los minutos o la partida? Escribe `{ $number } min` o `#{ $number }`.
race-length = Una carrera dura de { $shortest } a { $longest }. Prueba `/race 10 min`.
rematch-under-way = La revancha ya empezó. Toca Unirme en su mensaje.
race-empty = Aún no se ha unido nadie.
race-others = …y { $count } más
race-won = Fin de la carrera. 🏆 ¡Ganó { $name }!
race-unfinished = Fin de la carrera: nadie terminó a tiempo.
race-closed = Esa carrera ya cerró. Empieza otra con /race.
race-too-many = Ya hay { $limit } carreras abiertas, el máximo. Únete a una o prueba de nuevo en { $left }.
race-place = 🏁 Puesto { $rank } de { $of } en la carrera{ $assisted ->
    [yes] {" "}(con ayuda: quien termine sin ella te pasará).
   *[no] {"."}
}
race-common-time = Tu tiempo cuenta desde la salida: { $time }.
race-late = La carrera ya había cerrado: esta victoria no cuenta.
race-read-as-deal = Tomé { $number } como número de partida, no como minutos.
race-minutes-or-hours = ¿Son horas o minutos? Escribe `{ $number } h` o `{ $number } min`.
series-deals = { $deals } partidas
series-open = Todos juegan las mismas partidas ocultas en privado, una tras otra. Vence quien gane más partidas; el tiempo desempata.
series-rules = Vence quien gane más partidas; el tiempo desempata. Las pistas restan puestos.
series-so-far = Ganaste { $won } de { $legs } partidas, en { $time }.
series-length = El máximo es de { $most } partidas. Prueba `/race 3 partidas`.
series-hidden = Una serie usa partidas ocultas, así que no lleva número. Prueba `/race 3 partidas`.
invitation = ¡**{ $name }** te desafía! Verá tu nombre y tu tiempo, y tú los suyos.
invitation-how = Toca Unirme o envía `/race { $code }` al bot de FreeCell.
invitation-left = Válida durante { $left } desde su creación
invitation-numbered = Se juega en privado. Tu reloj arranca al unirte, y gana quien tarde menos.
invitation-your-turn = ¡Te toca! ⏳ { $left }
invitation-forward = Reenvía la invitación a una persona y toca Unirme cuando quieras empezar. /stats lleva el marcador.
invitation-taken = Otra persona ya aceptó esa invitación. Envía /race para crear la tuya.

## The shared table

table-heading = 👥 **En equipo**{ $turns ->
    [yes] , por turnos
   *[no] {""}
}
table-dealt = Repartió { $name }.
table-how = { $reply ->
    [yes] Cualquiera puede jugar: toca una carta o responde `5 2`.
   *[no] Cualquiera puede jugar: toca una carta.
} Tus comandos irán a esta mesa hasta que uses /resume o juegues tu partida.
table-moved = { $card } → { $target } · { $name }
table-event = { $kind ->
    [undo] ↩️ Deshizo { $count }
    [redo] ↪️ Rehízo { $count }
    [hint] 💡 Pidió una pista
    [nudge] 👉 Pidió un empujón
    [solve] 🔑 Pidió la solución
    [rescue] 🛟 Pidió un rescate
   *[review] 📈 Pidió un análisis
} · { $name }
table-credit = { $moves ->
    [one] 1 jugada
   *[other] { $moves } jugadas
} · { $home } a la base · { $name }
table-tally = Mesas ganadas por el grupo: { $won } de { $played }.{ $best }
table-best = {" "}{ $over ->
    [0] Su récord es el par.
   *[other] Su récord es par { $signed }.
}
table-selected = Elegiste { $card }. Toca el destino: { $places }.
table-nowhere = { $card } no tiene adónde ir. Tócala otra vez para soltarla.
table-dropped = { $lapsed ->
    [yes] No moví nada: la carta que elegiste ya se movió, o pasó mucho tiempo. Toca una de nuevo.
   *[no] Soltaste la carta.
}
table-overtaken = Alguien se te adelantó y tu toque no movió nada. Mira la nueva imagen.
table-not-your-turn = Esta mesa va por turnos y la última jugada fue tuya. Deja jugar a otra persona o espera { $left }.
table-undone-enough = Esta mesa va por turnos y ya deshiciste una jugada ajena. Haz primero una tuya.
table-not-yours = Solo quien abrió la mesa o un admin puede cambiarla, reiniciarla o deshacer más de { $moves } jugadas. Si nadie mueve en { $left }, podrá cualquiera.
solver-lost-at-table = 🚫 Posición perdida. Con Rescate vuelves a donde aún se podía ganar.
restarted-at-table = De vuelta al inicio. Rehacer recupera las jugadas.
tap-others-at-table = {""}
table-won = Esta mesa ya está ganada. /together reparte otra y /resume vuelve a tu partida.
table-nothing-replaced = No hay una mesa anterior que recuperar. /together muestra la actual.
table-needs-group = Para jugar en equipo, envía /together en un grupo. Aquí, /new reparte una partida para ti.
table-not-in-channel = Esa mesa es de un chat donde no te he visto. Toca allí una de sus cartas o envía /together, y ábrela de nuevo.

## Puzzles

puzzle-posed = 🧩 **Gana en { $moves } jugadas.** Las cartas que suben solas no cuentan.
puzzle-progress = { $made } de { $moves } jugadas
puzzle-spoiled = ❌ Esa jugada no sirve: así ya no se gana en { $moves }.
puzzle-take-back-first = La última jugada arruinó el puzle. Deshazla primero.
puzzle-solved = 🧩 **Resuelto** en { $moves ->
    [one] 1 jugada
   *[other] { $moves } jugadas
}. Insuperable.
puzzle-run = { $first_try ->
    [yes] ¡A la primera! Tu racha es de { $run }.
   *[no] Tu racha solo crece si aciertas a la primera y sin ayuda.
}
puzzle-pass-on = Compártelo: es el `/puzzle { $number }`.
puzzle-unreadable = “{ $text }” no es un puzle. Prueba `/puzzle fácil`, `normal` o `difícil`, o un número, como `/puzzle 12`.
puzzle-out-of-range = Los puzles van del 1 al { $highest }. Prueba `/puzzle 12`, o /puzzle para uno al azar.

## Rankings and statistics

top-heading = 🏆 { $period ->
    [week] **Esta semana**
    [last-week] **Semana pasada**
    [month] **Este mes**
    [past-month] **Mes de { $day }**
    [all] **Histórico**
   *[day] **Reto del { $day }**
} · { $everyone ->
    [yes] global
   *[no] este grupo
} · { $players ->
    [one] 1 persona
   *[other] { $players } personas
}
top-empty = Aún no hay nadie en este ranking. Estrénalo: /daily
top-empty-past = Nadie entró en este ranking.
top-without-you = { $period ->
    [yesterday] Este no lo ganaste. El de hoy te espera: /daily
   *[other] Aún no estás en el ranking: /daily
}
top-hidden = anónimo
top-you = tú
top-rule-daily = Menos jugadas y luego menos tiempo. 💡 Las partidas con ayuda van al final.
top-rule-points = Ganar un reto en el par da { $par } puntos: uno más por cada jugada de menos, uno menos por cada una de más, y al menos { $least }. Con ayuda, { $assisted }; con retraso, 0. La semana empieza el lunes.
top-unreadable = No existe el ranking “{ $text }”. Prueba `/top` con `hoy`, `ayer`, `semana`, `semana pasada`, `mes`, `mes pasado`, `noviembre` o `todo`.
row-win = { $place } { $moves } jugadas · { $time } · { $name }
row-late = 🌙 con retraso · { $moves } jugadas · { $name }
row-racing = 🏃 { $home }/52 en base · { $moves ->
    [one] 1 jugada
   *[other] { $moves } jugadas
} · { $name }
row-points = { $place } { $points } puntos · { $name }
row-series = { $place } { $won }/{ $legs } partidas · { $time } · { $name }
stats-heading = 📊 **{ $name }**
stats-table = { $hard ->
    [yes] **Difícil**
   *[no] **Normal**
}: { $played ->
    [one] 1 partida
   *[other] { $played } partidas
}, { $won ->
    [one] 1 ganada
   *[other] { $won } ganadas
}{ $assisted ->
    [0] {""}
   *[other] {" "}({ $assisted } con ayuda)
}
stats-moves = Récord: { $best } jugadas (par { $best_par }) · media: { $mean } (par { $par })
stats-time = Mejor tiempo: { $time }
stats-run = **Ganadas**: { $share }% · seguidas: { $run }, récord: { $longest }
stats-recent = Toca una partida reciente para repetirla.
stats-only-your-own = Cada persona ve solo sus estadísticas. Envía /stats para las tuyas o /top para compararte.
stats-dailies = **Retos**: { $won ->
    [one] 1 ganado
   *[other] { $won } ganados
} · 🔥 racha: { $streak }, récord: { $longest }
stats-perfect = 💎 **Partidas perfectas**: { $count }
stats-trend = **Sobre el par**, últimas { $games } victorias sin ayuda: { $before } antes, { $lately } ahora
stats-cause = **Peor hábito**: { $habit }. Jugadas perdidas: { $moves }; partidas analizadas: { $games }.
habit = { $kind ->
    [no-progress] dar vueltas sin avanzar
    [taken-back] mover una carta y luego devolverla
    [split-run] mover una escalera por partes
    [buried] enterrar cartas bajas
    [blocked] tapar una carta que debe salir antes
    [column-filled] ocupar la única columna vacía
    [spot-taken] ocupar el lugar que otra carta necesita
    [home-too-soon] subir una carta que aún hace falta
    [home-by-hand] subir cartas que subirían solas
    [needless] mover cartas sin necesidad
    [moved-twice] mover dos veces una carta
    [last-cell] ocupar la última celda
    [cell-filled] usar una celda sin necesidad
    [wrong-place] elegir el peor de dos lugares
   *[too-early] hacer la jugada buena antes de tiempo
}
stats-handicap = 🎯 **Hándicap**: { $handicap } sobre el par · mejor reto: { $best }
stats-no-handicap = 🎯 **Hándicap**: tras ganar { $games ->
    [one] 1 reto
   *[other] { $games } retos
} sin ayuda
stats-month = **En { $month }**: { $wins ->
    [one] 1 ganado
   *[other] { $wins } ganados
}
stats-next-badge = { $more } más para la { $badge }
stats-friend = 🏁 Tú { $won }–{ $lost } { $name }
stats-puzzles = **Puzles**: { $solved ->
    [one] 1 resuelto
   *[other] { $solved } resueltos
} · racha a la primera: { $run }, récord: { $longest }
stats-alt = Tu porcentaje de victorias, tus últimas partidas y retos, y tus victorias frente al par.
chart-record = Tu balance
chart-share-won = ganadas
chart-games = { $count ->
    [one] partida
   *[other] partidas
}
chart-run = { $count ->
    [one] ganada seguida
   *[other] ganadas seguidas
}
chart-longest-run = mejor racha
chart-recent = Recientes
chart-result = { $moves } jugadas · par { $par }
chart-not-won = sin ganar
chart-dailies = Tus retos
chart-spread = Victorias frente al par
chart-at-par = ≤ par
chart-day = { $mark ->
    [par] Par o mejor
    [won] Ganado
    [assisted] Con ayuda
    [late] Con retraso
   *[unfinished] Sin acabar
}

## Settings

settings-heading = ⚙️ **Ajustes** Toca uno para cambiarlo o escribe `/settings tablero texto`.
setting-about = { $name ->
    [autoplay] **Autojuego**: sube a la base las cartas seguras.
    [board] **Tablero**: imagen, texto o frases para lector de pantalla.
    [suits] **Palos** en texto: ♠♥♦♣ o S H D C.
    [deck] **Baraja**: de dos colores o de cuatro.
    [taps] **Toques**: mueven al instante o preguntan adónde.
    [warn] **Avisos**: te dicen si ya no puedes ganar.
    [name] **Nombre**: visible o no en el ranking global.
    [reminder] **Recordatorio** del reto, por chat privado.
   *[language] **Idioma**: el de tu app o el que elijas.
}
setting-changed = ✅ { $setting }. { $name ->
    [autoplay] Se aplica desde tu próxima partida.
    [warn] { $value ->
        [on] Un aviso cuenta como ayuda, así que no los hay en retos ni carreras.
       *[off] /hint te lo sigue diciendo.
    }
    [name] { $value ->
        [shown] El ranking global muestra tu nombre. Puedes cambiarlo en /settings.
       *[hidden] Solo tus grupos ven tu nombre. Puedes cambiarlo en /settings.
    }
    [reminder] { $value ->
        [on] Si a tu hora habitual no has jugado el reto, te escribo en privado.
       *[off] No más recordatorios. Puedes reactivarlos en /settings.
    }
   *[other] /board muestra tu partida.
}
setting-zone = **Tu día** termina a medianoche ({ $zone }).
choose-language = 🌐 Elige un idioma.
zone-changed = ✅ Tu día ahora termina a medianoche ({ $zone }). El reto de hoy cierra en { $left }.
zone-unreadable = No conozco la zona horaria “{ $text }”. Prueba `/{ $command } Bogotá` o algo como `UTC-6`, o elígela en Zona horaria.
when-where = 🌍 { $own ->
    [yes] **¿Dónde estás?** Tu reto cambia a medianoche, hora local.
   *[no] **¿Dónde está el grupo?** Su reto cambia a medianoche, hora local.
}
when-clock = 🌍 **¿Qué reloj marca tu misma hora?**
when-post =
    📅 **¿Publico aquí el reto cada día a las { $at } ({ $zone })?**
    Allí son las { $now }. El día del grupo terminará a su medianoche.
region = { $name ->
    [north] Norteamérica
    [south] Sudamérica
    [europe] Europa
    [africa] África, Medio Oriente
    [asia] Asia
   *[pacific] Australia, Pacífico
}
setting-unknown = No existe el ajuste “{ $text }”. Hay: { $names }. Prueba `/settings tablero texto`.
setting-needs-value =
    Elige una opción:
    { $ways }
setting-way = `/settings { $name } { $value }`
data-file = 📦 Esto es lo que guardo sobre ti, salvo lo que pueda revelar un reto o una carrera aún en curso. /forget lo borra todo.
data-elsewhere = Tus datos son personales: te los doy por chat privado.
data-too-big = Tus datos no caben aquí. Pide a quien administra este bot que los exporte y dale tu id: { $id }
data-unavailable = Ahora no puedo leer tus datos. Prueba en un momento.
forget-question = Esto borra todo lo que guardo sobre ti: partidas, ajustes, estadísticas, rachas y rankings. No se puede deshacer. ¿Lo borro todo?
forget-cancelled = No se borró nada.
forgotten = Borré todo lo que guardaba sobre ti. /start empieza de cero.
forgotten-soon = Borré tu nombre, ajustes y partidas recientes. Tus resultados antiguos se borrarán en unos minutos.
signed-out = Cerré tu sesión de la mesa táctil en todos los dispositivos. Conservas tus partidas.

## Belonging to a group

joined-here = 👋 Este grupo ya ve tu nombre, avance en el reto, resultados y racha. Para salir, usa /leave.
joined = 👋 Ahora { $group } ve tu nombre, avance en el reto, resultados y racha. Para salir, usa /leave.
left = Ya no sales en el ranking ni en los mensajes de este grupo, aunque juegues aquí. Si vuelves, recuperas tus resultados.
lapsing = Hace semanas que no te veo en { $group } y no puedo comprobar que sigas allí. Para seguir en su ranking, toca Jugar o haz una jugada allí.
lapsing-elsewhere = Hace semanas que no te veo en otro de tus grupos. Para seguir en su ranking, juega allí. /leave en privado muestra tus grupos.
not-a-member = { $why ->
    [left] Saliste del ranking, las carreras y la mesa de ese grupo. Envía /leave y verás un botón para volver.
    [removed] Un admin te quitó del ranking, las carreras y la mesa de ese grupo. Puedes seguir jugando por tu cuenta.
    [hidden] Quien administra este bot te ocultó y no se publica nada tuyo. Puedes seguir jugando por tu cuenta.
   *[absent] El ranking, las carreras y la mesa de ese grupo son para sus miembros. Si lo eres, envía /daily allí y toca Jugar.
}
groups-heading = 👥 **Tus grupos** Donde participas, ven tu nombre, avance en el reto, resultados y racha.
group-row = { $member ->
    [yes] ✅ { $group }
   *[no] ➖ { $group } (saliste)
}
groups-none = Ningún grupo ve tus resultados. Te unes a uno al jugar en él.

## Group settings

admin-heading = ⚙️ **Ajustes del grupo**
admin-post = Publicación diaria: { $at } ({ $zone }), en { $where }. La próxima, en { $left }.
admin-post-off = Publicación diaria: desactivada
admin-post-paused = Publicación diaria: en pausa hasta que alguien juegue
admin-day = Día: termina a medianoche ({ $zone }). El reto del { $day } cierra en { $left }.
admin-pin-unreadable = Prueba `/admin fijar sí` o `/admin fijar no`.
admin-cannot-pin = No puedo fijar mensajes aquí. Dame ese permiso y prueba de nuevo.
admin-language = Idioma: { $language }
admin-confined = Se juega: solo en { $where }
admin-everywhere = Se juega: en todas partes
admin-how =
    `/admin diario 08:00 Bogotá` publica aquí el reto cada día, y `/admin diario no` lo detiene.
    `/admin día Madrid` fija la zona horaria, a partir del día siguiente.
    `/admin idioma es` cambia el idioma.
    `/admin canales añadir` me limita a este canal o tema y a otros que añadas. `quitar` y `todos` lo deshacen.
    `/admin quitar NOMBRE` saca a alguien del ranking y los mensajes del grupo. `readmitir` lo deshace.
admin-only = Eso es solo para admins del grupo. Tus ajustes están en /settings.
admin-unchecked = No pude comprobar quién administra este grupo, así que no cambié nada. Prueba en un momento.
admin-not-a-member = No puedo publicar aquí porque no estoy en este servidor. Añádeme y prueba de nuevo.
admin-cannot-post = Me faltan permisos para publicar aquí: { $permissions }. Dámelos en este canal y prueba de nuevo.
permission = { $name ->
    [view] Ver canal
    [send-in-threads] Enviar mensajes en hilos
   *[send] Enviar mensajes
}
admin-needs-group = /admin configura un grupo, así que envíalo en uno. Tus ajustes están en /settings.
admin-unreadable = No existe el ajuste de grupo “{ $text }”.
admin-whom = Indica a una persona: `/admin { $action } NOMBRE`. { $reply ->
    [yes] También puedes mencionarla o responder a un mensaje suyo.
   *[no] También puedes mencionarla.
}
admin-nobody = Nadie que haya jugado aquí se llama “{ $text }”. { $reply ->
    [yes] Escribe el nombre como sale en /top, o responde a un mensaje suyo con `/admin { $action }`.
   *[no] Escribe el nombre como sale en /top, o usa una mención: `/admin { $action } @NOMBRE`.
}
admin-which = { $action ->
    [remove] ¿A quién quito?
   *[restore] ¿A quién readmito?
}
admin-removed = { $new ->
    [yes] Listo.
   *[no] Ya estaba fuera.
} No estará en el ranking, los mensajes, las carreras ni la mesa del grupo hasta que un admin envíe `/admin readmitir` con su nombre.
admin-restored = { $new ->
    [yes] Listo. Puede volver al ranking del grupo, con sus resultados.
   *[no] No estaba fuera, así que nada cambió.
}
admin-hour-unreadable = No entiendo esa hora. Prueba `/admin diario 08:00 Bogotá` o `/admin diario no`.
admin-language-unreadable = Los idiomas son { $choices }. Prueba `/admin idioma es`.
admin-channels-unreadable = Prueba `/admin canales añadir` o `/admin canales quitar` en el propio canal o tema, o `/admin canales todos`.
admin-too-many-channels = Puedo limitarme a { $limit } lugares como máximo. Quita uno o envía `/admin canales todos`.

## Tutorial

tutorial-elsewhere = El tutorial se juega en un chat privado conmigo. Tu partida de aquí sigue igual.
lesson-step = 🎓 **{ $step }/{ $steps }** { $words }
lesson-ace = El objetivo es llevar todas las cartas a la base, cada palo del as al rey. Solo se mueve la última carta de cada columna. El hilo dorado va del A♠ a su base: toca **{ $tap }**.
lesson-two = El 2♠ va sobre su as: toca **{ $tap }**. Consejo: sube pronto ases y doses, que ninguna carta los necesita.
lesson-build = En las columnas, una carta va sobre otra del valor siguiente y color opuesto. Toca **{ $tap }** para ponerla sobre el 10♣. Así empieza una escalera.
lesson-cell = Las celdas (a–d) guardan una carta cada una. El 6♥ no encaja en ningún lado: toca **{ $tap }** para guardarlo y destapar el 4♦.
lesson-pair = Toca **{ $tap }** para ponerlo sobre el 3♣. Consejo: forma escaleras, que se mueven enteras.
lesson-run = Ahora 3♣ 2♦ es una escalera y encaja sobre el 4♦. Toca **{ $tap }** y las dos se mueven juntas.
lesson-limit = Puedes mover tantas cartas como celdas libres tengas, más una: ahora, 4. Consejo: guarda las celdas para cuando hagan falta. Toca **{ $tap }** para ponerla sobre la K♣, sin gastar ninguna.
lesson-dig = La columna 5 está casi vacía, y vale la pena vaciarla. Toca **{ $tap }** para ponerla sobre la Q♦.
lesson-spend = Esto bien vale una celda: toca **{ $tap }** y mira cómo el límite baja a 3.
lesson-choose = Si una carta tiene varios lugares buenos, te pregunto. Toca **{ $tap }** y elige entre los 🎯: toca **4·Q♠**. Así se vacía la columna.
lesson-fill = Una columna vacía duplica el límite y admite cualquier carta o escalera. Toca **{ $tap }** para llevar allí K♣ Q♦ J♠.
lesson-done = 🎓 **¡Ya sabes las reglas!** En una partida real, las cartas seguras suben solas a la base. Si un toque lleva una carta adonde no querías, mira la última fila de botones. ¿Vamos por tu primera victoria?
lesson-nudge = Buena idea, pero en esta lección se mueve { $card }: sigue el hilo dorado o toca ▶️. /resume sale del tutorial.

## Looking back

no-moves-yet = Aún no hay jugadas que ver. Haz algunas o trae una partida con /import.
review-too-soon = Un análisis revelaría la solución. Pídelo cuando ganes el reto o cierre la carrera.
nothing-to-review = No encuentro esa partida. Las tuyas están en /history.
review-heading = 📈 **Análisis** · { $name } · { $game } · { $moves ->
    [one] 1 jugada
   *[other] { $moves } jugadas
}
review-costly = **La jugada { $number }** ({ $played }) costó { $cost }.
review-cost = { $moves ->
    [one] { $exact ->
        [yes] 1 jugada
       *[no] cerca de 1 jugada
    }
   *[other] { $exact ->
        [yes] { $moves } jugadas
       *[no] unas { $moves } jugadas
    }
}
review-total = La mejor marca conocida es { $best }. { $lost ->
    [0] No vi ninguna jugada de más.
   *[other] { $won ->
        [yes] Usaste { $lost } más; mira dónde.
       *[no] Por ahora llevas { $lost } de más.
    }
}
review-stretch = { $one ->
    [yes] **La jugada { $moves }** { $certain ->
        [yes] costó
       *[no] quizá costó
    }
   *[no] **Las jugadas { $moves }** { $certain ->
        [yes] costaron
       *[no] quizá costaron
    }
} { $cost }.
review-instead = { $stretch ->
    [yes] Mejor en la jugada { $number }: { $better }.
   *[no] Mejor: { $better }.
}
area = { $area ->
    [home] base
    [cell] una celda
   *[column] una columna vacía
}
cause = { $kind ->
    [no-progress] Tras la jugada { $later }, todo quedó como antes de la { $move }.
    [taken-back] Devolviste { $card } a su lugar en la jugada { $later }.
    [split-run] Separaste { $card } de { $other } y las volviste a unir en la jugada { $later }.
    [buried] { $card } enterró a { $other }, que pronto podía subir a la base.
    [blocked] { $card } tapó a { $other }, que debía moverse antes.
    [column-filled] { $card } ocupó la única columna vacía, que { $other } necesitaba antes.
    [spot-taken] { $card } ocupó el lugar sobre { $to }, que { $other } necesitaba.
    [home-too-soon] { $card } subió a la base, pero { $other } podía ir encima.
    [home-by-hand] { $card } habría subido sola a la base.
    [needless] No hacía falta gastar una jugada en { $card }.
    [moved-twice] Volviste a mover { $card } en la jugada { $later }; bastaba una vez (→ { $to }).
    [last-cell] { $card } ocupó la última celda sin necesidad (mejor, ahora o después: → { $to }).
    [cell-filled] { $card } ocupó una celda sin necesidad (mejor, ahora o después: → { $to }).
    [wrong-place] { $card } tenía un lugar mejor (ahora o después: → { $to }).
   *[too-early] { $card } podía esperar: antes iba { $other }.
}
cause-of-loss = { $card } ocupó { $kind ->
    [last-cell] la última celda
   *[cell-filled] una celda
}{ $other ->
    [none] .
   *[card] , y { $other } necesitaba una antes.
}
review-rest = { $listed ->
    [none] Otras jugadas costaron { $lost } en total.
   *[some] Otras jugadas costaron { $lost } en total: { $listed }.
}
review-alike = { $cost } en la { $moves }
review-praise = 👍 { $kind ->
    [cards-home] La jugada { $first } subió { $count } cartas a la base.
   *[clean-stretch] De la jugada { $first } a la { $last } no sobró ninguna{ $exact ->
        [yes] .
       *[no] , que yo vea.
    }
}
review-sharpening = ⏳ Es un primer vistazo. Sigo analizando…
retry-posed = 🔁 Aquí jugaste { $played }. { $lost ->
    [yes] Busca una jugada que aún permita ganar.
   *[no] Busca una jugada para ganar antes.
} Toca Pista para ver una. Tu partida real no cambia.
retry-good = ✅ **¡Sí!** Es tan buena como la mejor que encontré.
retry-same = Esa es la jugada que hiciste. Prueba otra, o deshazla y toca Pista.
retry-worse = { $grade ->
    [loses] 🚫 Con esa se pierde.
    [worse] Esa gana, pero con { $exact ->
        [yes] { $extra } más
       *[no] hasta { $extra } más
    } que la mejor.
   *[unknown] { $extra ->
        [0] Con esa no vi cómo ganar.
       *[other] Con esa, lo mejor que encuentro necesita { $extra } más.
    }
}
retry-won = 🎉 Así habrías ganado en { $moves } jugadas.
review-exact = { $number ->
    [1] Todo esto es exacto: demostrado, no estimado.
   *[other] Es exacto desde la jugada { $number }. Lo anterior es una estimación de la máquina.
}
review-moment = Jugada { $number }
review-better = Mejor: { $move }
practising = Práctica, desde ese momento de tu partida.
practice-replaced = Guardé tu última partida.
review-losing = 🚫 **La jugada { $number }** ({ $played }) costó la partida.
review-lost = 🚫 La partida está perdida, pero no veo que se deba a una jugada concreta.
review-estimates = Son estimaciones de la máquina, no mínimos demostrados.
review-alt = Gráfico de las jugadas que faltaban tras cada jugada de la partida.
chart-moves-played = Jugadas hechas
chart-cards-home = En la base
chart-nobody-yet = ¡Estrena el reto!
chart-moves-to-go = Por jugar
chart-lost = perdida
replay-heading = 🎬 **Animación** · { $name } · { $game } · { $moves ->
    [one] 1 jugada
   *[other] { $moves } jugadas
}
replay-capped = La animación tiene hasta { $frames } imágenes, así que omite jugadas.
replay-alt = Animación de la partida, jugada a jugada.
replay-unsendable = Aquí no puedo mostrar animaciones. /export da las jugadas en texto.

## History

history-heading = { $tables ->
    [yes] 🗂 **Mesas sin terminar de este chat.** Toca una para recuperarla.
   *[no] 🗂 **Tus últimas partidas.** Toca una para retomarla.
}
history-won = ganada en { $moves }{ $helped ->
    [yes] {" "}💡
   *[no] {""}
}
history-at = en la jugada { $moves }
history-empty = { $tables ->
    [yes] Este chat no tiene mesas sin terminar.
   *[no] Aún no hay partidas. Se guardan desde su primera jugada.
}

## In and out

exported = 📤 Tu partida. Recupérala con /import.
imported = 📥 Importé { $moves ->
    [0] la mesa, sin jugadas
    [one] 1 jugada
   *[other] { $moves } jugadas
}. Autojuego { $autoplay ->
    [yes] activado
   *[no] desactivado
}.
imported-file-only = Solo leí el archivo, no “{ $text }”.
imported-on-your-deal = El texto no indica partida, así que usé la que jugabas.
no-files = No puedo enviar archivos aquí sin el permiso Adjuntar archivos. Pídemelo en privado.
import-convention = Leí cada jugada a una columna vacía como { $convention ->
    [one_card] una carta (convención de Freecell Solver).
    [cells_plus_one] hasta las celdas libres más una (convención de Michael Keller).
   *[longest_run] la escalera más larga que cabe.
}
import-no-game = Dame un número de partida y jugadas, como `/import 617 83 53`, o una mesa de 52 cartas. Pega el texto o adjunta un archivo.
import-positions-only = Son posiciones de un solucionador, sin jugadas. Ejecútalo con `-m` o `-sam` y envía el resultado.
import-unknown-form = No entiendo el formato de la línea { $line }. Leo un número de partida con jugadas como `52 3a 8h`, una mesa de 52 cartas y la salida de Freecell Solver.
import-no-start = Veo jugadas, pero no su partida. Pon primero su número, como `#617`, o sus cartas.
import-deal-or-move = ¿{ $number } es una partida o una jugada? Si es la partida, empieza con un #: `#{ $number }`.
import-several-games = En la línea { $line } empieza otra partida. Envíalas de una en una.
import-unknown-text = En la línea { $line }, “{ $word }” no es una carta ni jugada que pueda ir ahí. Las jugadas son como `52 3a 8h`, y las cartas como `10♦` o `TD`.
import-from-zero = La línea { $line } tiene una columna 0. Parece que cuentas las columnas desde 0, y yo desde 1. Suma 1 a cada columna y envíalo de nuevo.
import-unlabelled-top = La línea { $line } parece ser las celdas y las bases. Ponlas en líneas con etiqueta, como `Celdas: QS 2D` y `Bases: AS`, y envíalo de nuevo.
import-unused = { $moves ->
    [one] Sobró 1 jugada tras la victoria.
   *[other] Sobraron { $moves } jugadas tras la victoria.
}
import-guessed-deal = Tomé el { $number } del título como la partida. Si no lo es, empieza con el número correcto, como `#617`.
import-passed-line = “{ $text }” (línea { $line })
import-passed-more = { $lines } más
import-passed-over = Omití como título o comentario: { $lines }. Una jugada se escribe como `52`, y una opción como `difícil`, `2 celdas` o `sin autojuego`.
import-doubled = Cartas repetidas: { $cards }.
import-missing = Cartas que faltan: { $cards }.
import-wrong-cards = Una mesa lleva las 52 cartas, una vez cada una. Corrígela y envíala de nuevo.
import-unclear-layout = Las cartas están bien, pero con { $lines ->
    [one] 1 línea
   *[other] { $lines } líneas
} no distingo las columnas. Escribe 8 líneas, una por columna, que empiecen con `:`.
import-too-many-cells = Esa mesa tiene { $cells } celdas y el máximo es { $limit }. Quita las que sobran.
import-bad-move = La jugada { $number }, “{ $move }”, no vale con ninguna convención. { $reason }
import-too-big = Es demasiado largo. Acepto una partida de hasta 5000 jugadas con unas páginas de notas, en { $kilobytes } kB como máximo. Envía solo la partida y sus jugadas, en texto simple.
import-not-text = Ese archivo no es texto simple. Guárdalo como .txt o pega la partida.
import-not-utf8 = La línea { $line } tiene un carácter que no es UTF-8. Guarda el archivo como UTF-8 o pega la partida.
import-no-download = No pude descargar ese archivo. Envíalo de nuevo o pega la partida.

## The board in sentences

speech-card = { $rank ->
    [1] as
    [11] jota
    [12] reina
    [13] rey
   *[other] { $rank }
} de { $suit ->
    [C] tréboles
    [D] diamantes
    [H] corazones
   *[S] picas
}
speech-empty = vacía
speech-cell = { $name } { $card }
speech-cells = Celdas: { $cells }.
speech-homes = Base: { $cards }.
speech-columns = Columnas, empezando por la carta libre.
speech-column = { $name }: { $cards }.

## Discord and Telegram

profile-description =
    FreeCell (Carta blanca) para ti y tu grupo. Resuelve el reto diario, mira cómo van los demás, compite en carreras o juega en equipo. Toda partida se puede ganar, y hay pistas, deshacer y tutorial.

    Envía /start para empezar.
profile-short = FreeCell (Carta blanca) para ti y tu grupo: reto diario, carreras y juego en equipo.
table-shown = Míralo en la mesa.

## Ways to the touch table, and what is said differently there

link = 🖐 Tu mesa táctil. Este enlace abre tu sesión, así que no lo compartas. Sirve una vez y caduca en { $life }.
link-elsewhere = El enlace a tu mesa táctil es personal: te lo doy por chat privado.
no-page = Quien administra este bot no activó la mesa táctil. Puedes jugar a todo aquí: /board.
dealt-on-page = Arrastra o toca una carta.
no-game-on-page = Aún no tienes partida. Toca Jugar.
nothing-to-undo-on-page = Nada que deshacer: estás en el inicio. Haz primero una jugada.
nothing-to-redo-on-page = Nada que rehacer. Sirve para recuperar jugadas tras Deshacer o Reiniciar.
illegal-stays-home-on-page = Las cartas no salen de la base. Puedes usar Deshacer.
illegal-already-won-on-page = Esta partida ya está ganada. Empieza otra desde el menú o vuelve a esta con Deshacer.
illegal-game-too-long-on-page = Una partida admite hasta { $limit } jugadas. Deshaz algunas o reinicia desde el menú.
deal-cells-on-page = Una mesa tiene de 1 a { $most } celdas. Elige cuántas.
deal-easy-cells-on-page = Fácil y Experto tienen { $cells } celdas. Elige esa cantidad, o Al azar.
too-long-on-page = Son más de { $limit } caracteres, así que no hice nada. Una partida entera va en el cuadro para pegar.
stale-button-on-page = Ese botón ya no sirve, así que no hice nada. Elige de nuevo en el menú.
stale-game-on-page = Esa partida ya no existe. Busca otra en el menú.
stale-pile-on-page = La { $place } cambió, así que no moví nada. Mira de nuevo y mueve.
failed-on-page = Lo siento, tuve un error. Prueba de nuevo.
solver-unknown-on-page = 🤔 No me dio tiempo a saber si aquí se puede ganar. Sigue o deshaz, y pregunta de nuevo.
rescue-impossible-on-page = { $certain ->
    [yes] Esta mesa era imposible desde el inicio.
   *[no] Posición perdida, y no encontré una anterior que se pueda ganar.
} Empieza de nuevo desde el menú.
race-closed-on-page = Esa carrera ya cerró. Empieza otra en Menú → Jugar otra.
invitation-taken-on-page = Otra persona ya aceptó esa invitación. Crea la tuya en Menú → Jugar otra.
invitation-forward-on-page = Envía esto a una persona y toca Unirme cuando quieras empezar. El marcador está en Estadísticas.
zone-unreadable-on-page = No conozco la zona horaria “{ $text }”. Elige una ciudad en Zona horaria.
table-won-on-page = Esta mesa ya está ganada. Toca Nueva mesa para jugar otra.
table-not-in-channel-on-page = Esa mesa es de un chat donde no te he visto. Toca allí una de sus cartas y ábrela de nuevo.
puzzle-out-of-range-on-page = Los puzles van del 1 al { $highest }. Escribe uno de esos o elige un nivel.
no-moves-yet-on-page = Aún no hay jugadas que ver. Haz algunas o elige una partida en Historial.
nothing-to-review-on-page = No encuentro esa partida. Elige una en Historial.
date-out-of-range-on-page = Hay retos del { $first } al { $last }. Elige uno en el calendario.
race-terms-on-page = { $par }
rules-example-on-page = {""}
table-how-on-page = Cualquiera del chat puede jugar aquí.
game-put-aside-on-page = Esa partida se guardó para jugar otra.
stuck-on-page = 🚧 No quedan jugadas. Vuelve con Deshacer.
restarted-on-page = De vuelta al inicio. Rehacer recupera tus jugadas.
challenge-rules-on-page = { $daily ->
    [yes] Gana quien use menos jugadas.
   *[no] Gana quien tarde menos.
} Deshacer es gratis; las pistas restan puestos.
solver-lost-on-page = 🚫 Posición perdida. Con Rescate vuelves a donde aún podías ganar.
warning-on-page = ⚠️ Esta partida ya no se puede ganar. Vuelve con Deshacer o Rescate.
table-overtaken-on-page = Alguien se te adelantó y tu carta volvió a su lugar.
top-empty-on-page = Aún no hay nadie en este ranking. Gana el reto y estrénalo.
lesson-choose-on-page = También puedes arrastrar una carta justo adonde quieras. Arrastra **{ $tap }** sobre la Q♠. Así se vacía la columna.
lesson-done-on-page = 🎓 **¡Ya sabes las reglas!** En una partida real, las cartas seguras suben solas. ¿Vamos por tu primera victoria?
lesson-nudge-on-page = Buena idea, pero en esta lección se mueve { $card }: sigue el hilo dorado.
table-heading-on-page = En equipo{ $turns ->
    [yes] , por turnos
   *[no] {""}
}
deal-unreadable-on-page = “{ $text }” no es una partida. Escribe un número, como 617, o nada para una al azar.
top-rule-daily-on-page = Menos jugadas y luego menos tiempo. Las partidas con ayuda van al final.
puzzle-pass-on-on-page = Compártelo con su número: { $number }.
illegal-cells-full-on-page = No hay celdas libres. Saca una carta de alguna o deshaz.
not-a-member-on-page = { $why ->
    [left] Saliste del ranking, las carreras y la mesa de ese grupo. Puedes volver en Ajustes.
    [removed] Un admin te quitó del ranking, las carreras y la mesa de ese grupo. Puedes seguir jugando por tu cuenta.
    [hidden] Quien administra este bot te ocultó y no se publica nada tuyo. Puedes seguir jugando por tu cuenta.
   *[absent] El ranking, las carreras y la mesa de ese grupo son para sus miembros. Si lo eres, toca Jugar allí.
}
joined-on-page = 👋 Ahora { $group } ve tu nombre, avance en el reto, resultados y racha. Puedes salir en Ajustes.
puzzle-unreadable-on-page = “{ $text }” no es un puzle. Escribe un número, como 12, o elige un nivel.
import-no-game-on-page = Pega un número de partida y jugadas, como `#617 83 53`, o una mesa de 52 cartas.

## The page's screens

screen-new = Jugar otra
screen-history = Historial
screen-review = Análisis
screen-stats = Estadísticas
screen-rankings = Ranking
screen-settings = Ajustes
screen-message = FreeCell
screen-result = Tu resultado
screen-this-game = Esta partida
screen-resume = Volver a tu partida
screen-table = Mesa del grupo
screen-cells = Celdas
screen-deal-kind = { $kind ->
    [easy] Fácil
    [expert] Experto
    [next] Próxima
   *[random] Al azar
}
screen-deal-number = N.º de partida
screen-deal = Jugar
screen-puzzle = Puzle
screen-puzzle-number = N.º de puzle
screen-open = Abrir
screen-friends = En compañía
screen-play-with = { $what ->
    [race] Carrera
    [series] { $deals } partidas
   *[table] Mesa
}
screen-more = Más formas de jugar
screen-invite = Invitar a una carrera
screen-use-zone = Usar { $zone }
screen-in-form = Por encima de su nivel
screen-margin = por { $moves }
screen-deals-won = { $won }/{ $legs } partidas
screen-paste = Pega una partida o mesa
screen-earlier = Antes
screen-later = Después
screen-whose = Ranking de
screen-when = Período
screen-everyone = Global
screen-period = { $kind ->
    [day] Día
    [week] Semana
    [month] Mes
   *[all] Histórico
}
screen-players = { $players ->
    [one] 1 persona
   *[other] { $players } personas
}.
screen-points = { $points ->
    [one] 1 punto
   *[other] { $points } puntos
}
screen-home = { $home }/52 en base
screen-play-it = Jugar esta partida
screen-costs = Buscar jugadas costosas
screen-judging = Buscando jugadas costosas…
screen-sound = **Sonido** en este dispositivo.
screen-next-game = Se aplica desde tu próxima partida.
screen-in-chat = En el chat
screen-groups = Tus grupos
screen-groups-see = Los grupos donde estás ven tu nombre, avance en el reto, resultados y racha.
screen-data = Tus datos
screen-forget = Borrar todos mis datos
figure-streak = racha
figure-longest-streak = mejor racha
figure-puzzles = Puzles
figure-solved = resueltos
figure-first-tries = racha a la primera
figure-name = { $name ->
    [played] Partidas
    [won] Ganadas
    [assisted] Con ayuda
    [best] Récord
    [mean] Media
   *[time] Mejor tiempo
}

## The touch table. The page fills in these placeholders itself, so they can't choose a plural.

page-menu = Menú
page-standings = Ranking
page-hint = Pista
page-undo = Deshacer
page-redo = Rehacer
page-close = Cerrar
page-copy = Copiar
page-copied = Copiado.
page-not-copied = Esta app no me deja copiar. Selecciona el texto y cópialo tú.
page-send = Enviar
page-save = Guardar archivo
page-try-again = Reintentar
page-paste-link = O pega aquí el enlace
page-outdated = Esta página está desactualizada. Recárgala: tu partida se conserva.
page-slider = Jugadas hechas
page-move-of = Jugada { $move } de { $moves }
page-step-back = Retroceder una
page-step-on = Avanzar una
page-run = Ver o pausar
page-play-on = Jugar desde aquí
page-retry = Otro intento
page-connecting = Conectando…
page-saving = Sin guardar aún…
page-working = Un momento…
page-too-many = Tienes demasiadas mesas abiertas. Cierra una y esta se conectará.
page-time-left = Quedan { $time }
page-offline = Sin conexión. Reconectando…
page-offline-unsaved = Sin conexión: quizá tu última jugada no se guardó. Reconectando…
page-sign-in = Esta mesa necesita otro enlace: cada uno sirve una vez y por unos minutos. Envía /open en el chat para recibirlo.
page-signed-out = Tu sesión se cerró. Envía /open en el chat para recibir otro enlace.
page-blocked = Quien administra este bot te bloqueó y no puedes jugar.
local-sign-in = Esta mesa necesita otro enlace. Detén el servidor y ejecútalo de nuevo. Tus partidas se conservan.
page-open-again = No pude iniciar tu sesión. Cierra la mesa y ábrela de nuevo, o pide un enlace con /open en el chat.
page-keys = Teclas: 1–8 o A–D toma cartas, y otro lugar, o H para la base, las suelta. La misma tecla dos veces elige por ti. ↑ ↓ toman más o menos cartas y Esc cancela. También sirven ← → y Enter. U es Deshacer, R Rehacer, ? Pista, S Ranking y M Menú.
page-table = Mesa de FreeCell
page-pile = { $place }: { $cards }
page-empty = vacía
page-selected = Tomaste { $cards }. Destinos: { $places }.
page-moved = { $cards } a { $place }.
page-went-home = A la base: { $cards }.

## The terminal

terminal-greeting = Escribe /new para repartir, `5 2` para mover o /help. Para usar un botón, escribe su nombre, como `!1`. Ctrl-D sale.
