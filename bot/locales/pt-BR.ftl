### Brazilian Portuguese. Model-written.
### Cell: célula. Home: base. Deal: jogo. Game: partida. Run: sequência. Daily: desafio (diário).
### Streak: ofensiva. Hint: dica. Nudge: pista. Puzzle: enigma. Solver: computador. Review: análise.
### The singular is [1], because CLDR's `one` includes 0. Every place is feminine, so `na` fits
### them all. A card has no article, because the Queen is feminine and the others are not.

## Words for things

date-pattern = d MMM y
month-pattern = LLLL 'de' y
language-name = Português
language-words = português brasileiro, português do brasil, brasileiro, ptbr, br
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
time-left = fecha em { $left }
closes = fecha
zone-time = (fuso de { $city })
place = { $kind ->
    [column] coluna { $name }
    [cell] célula { $name }
   *[home] base
}
nameless = Alguém
any-cell = célula
any-column = coluna vazia
a-cell = uma célula
main-chat = chat principal
more-cards = mais { $count }
more-players = mais { $count }
your-group = seu grupo
group-numbered = Grupo { $number }
move-count = { $moves ->
    [1] 1 jogada
   *[other] { $moves } jogadas
}
capacity = { $cards ->
    [1] Mova 1 carta por vez
   *[other] Mova até { $cards } cartas
}
capacity-both = Mova até { $cards } cartas, { $fewer } para coluna vazia
par = Par { $par }
par-kind = Par { $par } ({ $proven ->
    [yes] comprovado
   *[no] melhor conhecido
})
perfect = perfeito
title-puzzle = Enigma #{ $number }
assisted = com ajuda
title-deal = Jogo #{ $number }
title-daily = Desafio { $day }
title-race = Corrida { $code }
title-leg = { $leg } de { $legs }
title-tutorial = Tutorial
title-layout = Seu layout
title-hard = difícil
title-easy = fácil
title-retry = Tente de novo
title-normal = normal
title-cells = { $cells ->
    [1] 1 célula
   *[other] { $cells } células
}

## The words of a typed move.

notation-to = para, pra, pro, a, ao, até, vai para, vai pra, dentro de
notation-onto = no, na, em, sobre, num, numa, em cima de, em cima do, em cima da, vai no, vai na
notation-from = de, da, do, desde
notation-then = e, depois, então, em seguida
notation-of = de
# `a 5` is a column, so `a` is a filler.
notation-the = o, um
notation-verb = mova, move, mover, coloque, coloca, colocar, ponha, põe, pôr, bote, bota, botar, leve, leva, levar, passe, passa, passar, mande, manda, mandar, jogue, joga, jogar, tire, tira, tirar, suba, sobe, subir, toque, arraste
notation-park = guarde, guarda, guardar, estacione
notation-filler = a, uma, sua, agora, última carta da, última carta
notation-cards = carta, cartas, a carta
notation-one-card = uma só carta, só uma carta, apenas uma carta
# With its article, a word that opens a move can't be taken for cell a and a target.
notation-column = coluna, a coluna, col, pilha, a pilha
notation-empty-column = coluna vazia, coluna livre, pilha vazia, primeira coluna vazia, primeira coluna livre
notation-cell = célula, célula livre, célula vazia, espaço, espaço livre, espaço vazio, casa livre, reserva, primeira célula livre, primeira célula vazia, qualquer célula
notation-cells = células, células livres, espaços, espaços livres
notation-home = casa, base, bases, fundação, fundações, pilha final
notation-clubs = paus, pau
notation-diamonds = ouros, ouro
notation-hearts = copas, copa
notation-spades = espadas, espada
notation-red = vermelho, vermelha
notation-black = preto, preta
notation-loose = cima, baixo, fora, esquerda, direita, último, última, ases, reis, damas, sequência
notation-undo = desfazer, desfaz, desfaça, refazer, reiniciar, recomeçar, voltar
notation-deal = jogo, partida, distribuição, solução para, solução de, solução do, solução da
notation-number-sign = número, nº, n.º, n°
notation-hard = difícil
notation-autoplay = automático, jogo automático, jogada automática
notation-enabled = ligado, ativado, ligada, ativada
notation-disabled = desligado, desativado, desligada, desativada
notation-with = com
notation-without = sem
notation-moves = jogada, jogadas, movimento, movimentos, lance, lances, passo, passos, solução
notation-unit = jogadas, movimentos, lances, passos, minutos, segundos, tentativas, vezes, pontos
notation-measure = nível, dificuldade, tempo, parte, versão, tentativa, dia, resolvido em, resolvida em
notation-score = pontuação
notation-row = linha, fileira
notation-gap = vazio, vazia, nada
# `as` alone is the notation for A♠, so the article is what makes it any Ace.
rank-words = { $number ->
    [1] ás, o ás, um ás, az
    [10] dez
    [11] valete
    [12] dama, a dama, rainha, a rainha
    [13] rei
   *[other] {""}
}
ordinal-words = { $number ->
    [1] primeira, primeiro
    [2] segunda, segundo
    [3] terceira, terceiro
    [4] quarta, quarto
    [5] quinta, quinto
    [6] sexta, sexto
    [7] sétima, sétimo
    [8] oitava, oitavo
   *[other] {""}
}
# With `e`, a unit can follow a ten: `vinte e cinco`.
number-words = { $number ->
    [1] um, e um
    [2] dois, duas, e dois, e duas
    [3] três, e três
    [4] quatro, e quatro
    [5] cinco, e cinco
    [6] seis, e seis
    [7] sete, e sete
    [8] oito, e oito
    [9] nove, e nove
   *[10] dez
}
polite-words = por favor, por gentileza, pf, pfv, pfvr, pff, porfa, faz favor, se faz favor, sff, obrigado, obrigada, obg, valeu, vlw, pode, poderia, você pode, vc pode, podes, quero, eu quero, queria, vamos, bora, aí
filler-words = o, os, as, uma, meu, minha, meus, minhas, mim, eu, isso, isto, esse, essa, este, esta, aqui, lá, jogo, partida, agora, de novo, novamente, mostra, mostre, mostrar, mostra-me, dá, dê, dar, dá-me, manda, ver, abre, abra, abrir, com, para, pra, pro, do, preciso, posso, dá pra, dá para, tem como, cadê, ir para, opa, ops, eita, desculpa, foi mal, errei, espera, pera, peraí, hum, né, blz, beleza, tá, kkk, kkkk
talk-words = obrigado, obrigada, obg, valeu, vlw, pela, pelo, com, isso, isto, esse, essa, este, esta, de novo, até, novo aqui, nova aqui, novo por aqui, nova por aqui
game-words = jogo, partida, mesa
pointing-words = é, era, foi, está, tá, estava, tava, ficou
teen-words = onze, doze, treze, quatorze, quinze, dezesseis, dezessete, dezoito, dezenove
ten-words = vinte, trinta, quarenta, cinquenta, sessenta, setenta, oitenta, noventa
month-words = { $number ->
    [12] dez
   *[other] {""}
}
weekday-words = { $number ->
    [0] segunda
    [1] terça
    [2] quarta
    [3] quinta
    [4] sexta
   *[other] {""}
}
zone-words = Brasília: America/Sao_Paulo, BRT: America/Sao_Paulo, Rio: America/Sao_Paulo, Rio de Janeiro: America/Sao_Paulo, Belo Horizonte: America/Sao_Paulo, Porto Alegre: America/Sao_Paulo, Curitiba: America/Sao_Paulo, Salvador: America/Bahia

## What can be typed after a command. The first spelling is shown; all are accepted.

word-hard = difícil, difíceis
word-easy = fácil, fáceis, facinho, simples, iniciante
word-expert = expert, especialista, especialistas, avançado, avançada, muito difícil, mais difícil
word-nudge = pista, pequena, leve, só, apenas, empurrãozinho
word-normal = normal, médio, média, comum
word-random = aleatório, aleatória, qualquer, qualquer um, outro, outra, mais, mais um, mais uma
word-one = um, uma
word-next = próximo, próxima, seguinte
word-new = novo, nova
word-puzzle = enigma, enigmas, quebra-cabeça, quebra cabeça, quebra-cabeças
word-back = voltar, volta, anterior, recuperar
word-turns = turnos, turno, por turnos, em turnos, por turno, revezando, revezar, um por vez
word-no-turns = sem turnos, sem turno, sem revezar, turnos não, turnos desligados, desligar turnos
word-cells = células, célula, células livres, célula livre, espaços, espaço, espaços livres, espaço livre
word-deal = jogo, partida, mesa, número, nº, n.º, n°, n
word-deals = jogos, partidas, rodadas, mesas, rondas
word-best-of = melhor de, série de, md
word-last = última, último, últimas, últimos, anterior, passado, passada, atrás, para trás, pra trás
word-twice = duas vezes
word-more = mais
word-all = tudo, geral, todas, todos, sempre, de sempre, desde sempre, de todos os tempos, total
# `sim` and `não` are short enough for a button, and agree with any setting.
word-on = sim, ligado, ligada, ligados, ligar, liga, ligue, ativado, ativada, ativar, ativa, ative, ativo, habilitar
word-off = não, desligado, desligada, desligados, desligar, desliga, desligue, desativado, desativada, desativar, desativa, desative, desabilitar, parar, pare, sem, tira, tirar
word-auto = automático, automática
word-set = mudar, muda, mude, trocar, troca, troque, alterar, altera, usar, usa, use, colocar, coloca, põe, bota, deixar, deixa, definir, para, pra, em, como, modo
word-last-move = última jogada, jogada anterior, último movimento, último lance, a última
word-today = hoje, hj
word-yesterday = ontem
word-two-days-ago = anteontem, antes de ontem
word-days-ago = dias atrás, dia atrás, dias
word-weeks-ago = semanas atrás, semana atrás, semana passada, semanas, semana
word-date = dia, de, em, na, o, º, há, faz
word-week = semana, esta semana, essa semana, desta semana, dessa semana, nesta semana, semanal
word-last-week = semana passada, semana anterior, última semana
word-month = mês, este mês, esse mês, deste mês, desse mês, neste mês, mensal
word-last-month = mês passado, mês anterior, último mês
word-minutes = minutos, minuto, minutinhos
word-hours = horas, hora, hs
word-days = dias, dia
word-an-hour = uma hora
word-a-day = um dia
word-half = meia, meio
word-and-a-half = e meia, e meio
word-and = e
word-half-an-hour = {""}
word-ninety-minutes = {""}
word-everyone = todos, todo mundo, mundial, mundo, toda a gente
word-autoplay = automático, jogo automático, jogada automática, jogadas automáticas, movimento automático
word-board = mesa, tabuleiro
word-image = imagem, imagens, foto, figura
word-text = texto
word-sentences = frases, frase, palavras, falado, leitor de tela, leitor de ecrã
word-suits = naipes, naipe
word-symbols = símbolos, símbolo
word-letters = letras, letra
word-deck = baralho, cores
word-classic = clássico, duas cores, 2 cores, duas, dois
word-four = 4 cores, quatro cores, quatro, colorido
word-taps = toque, toques, clique, cliques
word-quick = rápido, rápidos, direto
word-ask = perguntar, pergunta, pergunte, confirmar
word-warn = aviso, avisos, avisar, alerta, alertas
word-name = nome
word-reminder = lembrete, lembretes, lembrar, notificação, notificações
word-hidden = oculto, ocultar, oculta, oculte, escondido, esconder, esconde, anônimo, anônima, não, desligado
word-shown = visível, mostrar, mostra, mostre, exibir, público, sim, ligado
word-language = idioma, língua, linguagem
word-data = dados, meus dados, os meus dados, baixar, baixar dados, baixar meus dados
word-signout = sair, desconectar, deslogar, sair de tudo, encerrar sessão, terminar sessão
word-daily = diário, diária, desafio, desafio diário, desafio do dia, do dia
word-day = dia
word-zone = fuso, fuso horário, horário, hora de
word-pin = fixar, fixa, fixe, afixar
word-at = às, à, ao, em, no, na, pelas, horas, hora, hs, hrs, em ponto, todo dia, todos os dias, diariamente
word-am = manhã, madrugada
word-midday = do dia
word-pm = tarde, à tarde
word-night = noite, à noite
word-noon = meio-dia, meio dia
word-midnight = meia-noite, meia noite
word-channels = canais, canal, tópicos, tópico
word-add = adicionar, adiciona, adicione, incluir, aqui
word-remove = remover, remova, tirar, tira, retirar
word-restore = restaurar, restaura, readmitir, desbanir
word-moves = jogadas, jogada, movimentos, movimento, lances, lance, passos, passo, vezes, vez
word-commands = comandos, comando, mais
word-questions = dúvidas, dúvida, perguntas, perguntas frequentes

## Questions. A message that has one of the first list, or ends in ?, is answered by its topic.

question-words = o que, oq, oque, o q, que é, q é, qual, quais, como, por que, porque, por q, pq, quando, quantas, quantos, para que, pra que, explica, explique, significa, quer dizer, todo jogo, todos os jogos
topic-move = não posso mover, não consigo mover, não dá pra mover, não dá para mover, não pode mover, não deixa mover, não me deixa mover, não posso mexer, não consigo mexer, não posso colocar, não consigo colocar, não posso pôr, não consigo pôr, não posso botar, não posso jogar, n posso mover, n consigo mover, não move, não se move, não mexe, não vai, não encaixa, não deixa, não permitido, inválida, inválido, ilegal
topic-limit = quantas cartas, limite, várias cartas, mover até, mova até, sequência inteira, mover a sequência, mover uma sequência, pilha, célula, células, espaços livres
topic-handicap = desempenho
topic-badge = medalha, medalhas, emblema, emblemas, selo, insígnia
topic-streak = ofensiva, ofensivas, dias seguidos, sequência de dias, sequência de vitórias, minha sequência
topic-assisted = com ajuda, sem ajuda, assistido, assistida, trapaça, dica conta, dicas contam, dica custa, dicas custam, dica tira, usar dica
topic-points = pontos, ponto, pontuação, funciona o ranking, ranking funciona, funciona a classificação
topic-par = jogo perfeito, partida perfeita, comprovado, melhor conhecido
topic-autoplay = automático, automática, automaticamente, sozinhas, sozinha
topic-daily = diário, desafio, jogo do dia, fuso, vira o dia
topic-winnable = tem solução, têm solução, sem solução, impossível, impossíveis, dá pra ganhar, dá para ganhar, dá pra vencer, ser vencido, ser ganho, possível ganhar, possível vencer
topic-hard = difícil, especialista, dificuldade
topic-goal = objetivo, meta, como ganha, como ganho, como ganhar, como vence, como vencer, se ganha, eu ganho, pra ganhar, para ganhar, para vencer
topic-rules = regras, regra, como joga, como jogar, como jogo, se joga, que joga, q joga, eu jogo, pra jogar, como funciona, isso funciona, jogo funciona

## Other names that a command may be typed by, with or without a slash.

names-new = novo, nova, jogo, partida, novo jogo, jogo novo, nova partida, partida nova, nova mesa, outro jogo, outra partida, mais um jogo, mais uma partida, jogar de novo, jogar novamente, jogar outra vez, começar jogo, começar um jogo, começar novo jogo, começar um novo jogo, iniciar jogo, distribuir, embaralhar
names-move = mover, mova
names-undo = desfazer, desfaz, desfaça, voltar, volta, volte, voltar atrás, volta atrás, anular, retroceder
names-hint = dica, dicas, outra dica, mais uma dica, próxima dica, próxima jogada, sugestão
names-board = mesa, tabuleiro, cartas
names-daily = diário, diária, desafio, desafio diário, desafio do dia, desafio de hoje, jogo diário, jogo do dia, jogo de hoje, jogo de, partida do dia, partida de hoje, hoje, jogar o diário, jogar o desafio, jogar o desafio diário, jogar o desafio de hoje, jogar o jogo de hoje
names-together = juntos, juntas, junto, jogar juntos, jogar juntas, jogar junto, em grupo, jogar em grupo, mesa coletiva, mesa compartilhada, cooperativo
names-puzzle = enigma, enigmas, quebra cabeça, quebra cabeças, charada
names-open = abrir, mesa touch, mesa interativa, navegador, site
names-tutorial = aprender, me ensina, me ensine, ensina, lição, lições, aula
names-settings = ajustes, configurações, configuração, configurar, configs, opções, preferências, definições
names-redo = refazer, refaz, refaça, avançar
names-restart = reiniciar, reinicia, reinicie, recomeçar, recomeça, recomece, resetar, começar de novo, tentar de novo, voltar ao início, volta pro começo
names-resume = continuar, continua, retomar, voltar ao jogo, voltar pro jogo
names-history = histórico, meus jogos, minhas partidas, jogos anteriores, partidas anteriores, últimas partidas
names-rescue = resgate, resgatar, me salva, me salve
names-solve = resolver, resolve, resolva, solução, solucionar
names-race = corrida, nova corrida, começar corrida, começar uma corrida, duelo, disputa, x1
names-top = classificação, classificações, placar, tabela, melhores
names-stats = estatísticas, estatística, perfil, pontuação, ofensiva
names-review = análise, analisar, analisa, revisão, revisar
names-replay = animação, reprise, assistir
names-export = exportar, baixar
names-import = importar, carregar
names-admin = ajustes do grupo, configurações do grupo, configurar grupo
names-leave = sair do grupo, sair do ranking
names-forget = apagar meus dados, excluir meus dados, deletar meus dados, apagar os meus dados
names-rules = regras, regra, como jogar, como joga, como se joga, instruções
names-help = ajuda, ajude, comandos, socorro
names-start = oi, oie, olá, e aí, eae, bom dia, boa tarde, boa noite
names-play = jogar, começar, iniciar
names-finish = concluir, finalizar, terminar, completar, tudo pra base, tudo para a base
names-nudge = pista, só uma pista, dica pequena, diquinha, empurrãozinho

## Command menus

command-new = Novo jogo: aleatório, fácil, difícil ou por número
command-move = Mover cartas, como 5 2
command-undo = Desfazer jogadas
command-hint = Uma jogada que leva à vitória. Pergunta antes se afetar o ranking
command-board = Mostrar sua mesa
command-daily = O desafio de hoje, igual para todos
command-together = Uma mesa para o chat todo jogar
command-puzzle = Um enigma rápido: vença em poucas jogadas
command-open = Arraste as cartas na mesa touch
command-tutorial = Aprenda jogando
command-settings = Mesa, naipes, idioma e mais
command-redo = Refazer jogadas desfeitas
command-restart = Voltar ao início do jogo
command-resume = Voltar à sua partida comum
command-history = Suas últimas partidas, para retomar
command-rescue = Desfazer até poder vencer
command-solve = A solução completa
command-race = Corrida com o grupo ou a dois
command-top = Ranking
command-stats = Suas estatísticas
command-review = Onde você perdeu jogadas, e por quê. Conta como ajuda
command-replay = Sua partida em animação
command-export = Sua partida em texto
command-import = Importar jogo, solução ou layout
command-admin = Ajustes do grupo, para admins
command-leave = Sair do ranking e dos posts de um grupo
command-forget = Apagar todos os seus dados
command-rules = Como jogar
command-help = Comandos e exemplos
command-start = Boas-vindas
argument-new = Um número, fácil, expert ou próximo; e difícil, 2 células ou 1 célula
argument-move = Origem e destino: 5 2, 5 h para a base, ou várias: 52 3a 8h
argument-hint = pista: só o que buscar
argument-review = última, ou a data de um desafio, como ontem
argument-undo = Quantas jogadas, ou tudo
argument-redo = Quantas jogadas, ou tudo
argument-daily = Um dia passado para treinar: ontem, 1 dez ou 2026-12-01
argument-together = novo, um número, fácil ou enigma; turnos; ou voltar, para a mesa anterior
argument-puzzle = fácil, normal ou difícil; ou o número do enigma
argument-settings = Um ajuste e seu valor: mesa texto
argument-race = Duração, como 10 min; 3 jogos; um número ou fácil; e difícil, 2 células ou 1 célula
argument-top = hoje, ontem, semana, semana passada, mês, mês passado, o nome de um mês ou geral
argument-import = Número do jogo e jogadas, ou um layout: 617 83 53
argument-admin = Exemplo: diário 08:00 São Paulo
form-import-title = Importar partida
form-import-label = Número do jogo e jogadas, ou um layout
form-import-file = Arquivo de texto com a partida

## Buttons

button-play = ▶️ Jogar
button-learn = 🎓 Tutorial
button-daily = 📅 Desafio
button-play-daily = ▶️ Jogar o desafio
button-join = 🏁 Entrar
button-refresh = 🔄 Atualizar
button-home = 🏠 Base
button-undo = ↩️ Desfazer
button-redo = ↪️ Refazer
button-redo-all = ↪️ Ir à jogada { $moves }
button-pick = De → para
button-cancel = ✖️ Cancelar
button-hint = 💡 Dica
button-nudge = 👉 Pista
button-try-another = ↩️ Tentar outra
button-move = ▶️ Jogar { $card } → { $target }
button-select = ▶️ Tocar { $card }
button-option = { $card }→{ $to ->
    [h] 🏠
   *[other] { $to }
}
button-target = { $label } 🎯
button-finish = 🏁 Concluir
button-step-by-step = 💡 Passo a passo
button-easy = 🃏 Um jogo fácil
button-play-on = ▶️ Continuar daqui
button-lessons-again = 🎓 Rever lições
button-deal = 🃏 Jogo #{ $number }
button-day = 📅 { $day }
button-past-game = { $won ->
    [yes] ✅
   *[no] 🔁
} { $game }
button-count = { $count ->
    [1] 1 carta
   *[other] { $count } cartas
}
button-more = Mais…
button-board = ◀️ Cartas
button-rescue = 🛟 Resgate
button-restart = ⏮️ Reiniciar
button-new = 🃏 Novo jogo
button-resume = 🃏 Partida comum
button-back = Recuperar a anterior
button-take-up = Retomar partida
button-history = 🗂 Histórico
button-kept-game = { $won ->
    [yes] ✅
   *[no] ▶️
} { $game }
button-newer = ◀️ Recentes
button-older = Antigas ▶️
button-whose = { $tables ->
    [yes] 👥 Mesas do grupo
   *[no] Meus jogos
}
button-leave = Sair
button-solve = 🔑 Solução
button-export = 📤 Exportar
button-settings = ⚙️ Ajustes
button-review = 📈 Análise
button-chart = 📈 Gráfico
button-practise = 🔁 Jogada { $number }
button-puzzle = 🧩 Enigma
button-next-puzzle = 🧩 Outro enigma
button-take-back = ↩️ Desfazer jogada
button-replay = 🎬 Replay
button-share = 📣 Enviar
button-share-with = 📣 { $group }
button-forward = Deixa que eu encaminho
button-remind = { $on ->
    [yes] 🔔 Me lembre
   *[no] 🔕 Desativar
}
button-rematch = 🏁 Revanche
button-together = 👥 Jogar juntos
button-open = 🖐 Mesa touch
button-size = { $size ->
    [easy] Fácil
    [hard] Difícil
   *[normal] Normal
}
button-new-table = 🃏 Nova mesa
button-direct-chat = ⚡ Mais rápido no privado
button-watch = { $solver ->
    [yes] 🎬 Ver a solução
   *[no] 🎬 Partida campeã
}
button-top = 🏆 Ranking
button-take-help = Sim, me ajude
button-no-help = Não, sem ajuda
button-name-shown = Mostrar nome
button-name-hidden = Ocultar nome
button-data = 📦 Baixar meus dados
button-sign-out = 🚪 Desconectar tudo
button-forget = 🗑️ Sim, apagar tudo
button-keep = Manter
button-rejoin = Reentrar
button-group = { $member ->
    [yes] Sair de { $group }
   *[no] Voltar a { $group }
}
button-more-groups = Mais grupos
button-member = { $name } · { $points ->
    [1] 1 ponto
   *[other] { $points } pontos
}
button-ex-member = { $name } · fora do ranking
button-restore = Readmitir
button-page = { $page ->
    [rules] Regras
    [questions] Dúvidas
    [moves] Jogadas
    [commands] Mais
   *[help] Ajuda
}
button-period = { $period ->
    [yesterday] Ontem
    [week] Semana
    [last-week] Sem. passada
    [month] Mês
    [last-month] Mês passado
    [all] Geral
   *[today] Hoje
}
button-scope = { $everyone ->
    [yes] 🌍 Todos
   *[no] 👥 Este grupo
}
button-post = { $on ->
    [yes] 📅 Postar o desafio todo dia
   *[no] 🕘 Mudar horário
}
button-post-off = Parar de postar
button-post-at = ✅ Postar às { $at }
button-pin = { $on ->
    [yes] 📌 Fixar o post
   *[no] Não fixar mais
}
button-zone = 🌍 Fuso horário
button-other-zone = 🌍 Outro fuso
button-zone-auto = Fuso do grupo
button-race = 🏁 Corrida
button-next-deal = ▶️ Próximo jogo
button-as-minutes = Quis dizer { $number } min
button-learn-first = 🎓 Aprender antes
button-back-to-daily = ▶️ Voltar ao desafio
button-watch-anyway = Sim, quero ver
button-play-first = Não, jogar antes
button-result = ◀️ Voltar
button-copy = 📋 Copiar
button-language = 🌐 Idioma
button-channel = { $action ->
    [add] Só aqui
    [remove] Aqui não
   *[all] Em todo lugar
}

## Guide

welcome =
    🃏 **FreeCell**
    As 52 cartas ficam à vista, e todo jogo aqui tem solução. Leve todas à base, do Ás ao Rei.

    Toque no botão de uma carta para movê-la, ou digite `/move 5 2` para ir da coluna 5 à coluna 2. Desfaça à vontade.

    Primeira vez? O tutorial leva dois minutos.
hello =
    🃏 **Olá! Vamos jogar FreeCell?**
    📅 Desafio diário: o mesmo jogo para todos, no privado. Vence quem usar menos jogadas.
    🏁 Corrida: vence quem terminar antes.
    👥 Juntos: uma mesa para o chat todo.

    Primeira vez? Dá para aprender no desafio. O resto está em /help.
help-heading = **Comandos do FreeCell**
help-more-heading = **Mais comandos**
help-example = { $bare ->
    [yes] Toque numa carta ou digite `5 2`: da coluna 5 para a 2.
   *[no] { $reply ->
        [yes] Toque numa carta ou responda à sua mesa com `5 2`: da coluna 5 para a 2.
       *[no] Toque numa carta ou digite `/move 5 2`: da coluna 5 para a 2.
    }
}
help-moves =
    **Como digitar jogadas**
    As colunas são 1–8, as células a–d, e a base é h.
    `/m 5 2` da coluna 5 para a 2
    `/m 5` para o melhor lugar, como um toque
    `/m 5 h` para a base
    `/m 5 a`, `/m 5 célula` para uma célula
    `/m 52x3` três cartas para uma coluna vazia
    `/m 9♦ 10♣`, `/m 9 de ouros no 10 de paus` pela carta
    `/m 52 3a 8h` várias jogadas
    Se a carta for para o lugar errado, a última fileira tem os outros.
    A mesa em texto usa T para o 10 e marca (última jogada), [dica] e <seleção>.
    Cabem { $at_once } jogadas por mensagem e { $in_a_game } por partida.
rules =
    **Como jogar**
    🏠 Leve as 52 cartas à base, cada naipe do Ás ao Rei.
    🃏 A última carta de uma coluna vai sobre outra de valor logo acima e de cor oposta: 9♦ no 10♣.
    🔲 Cada célula livre guarda uma carta. Coluna vazia aceita qualquer uma.
    🪜 Uma sequência como 10♣ 9♦ 8♠ se move inteira, se houver espaço.
    ✨ Cartas que não fazem mais falta vão sozinhas para a base.

    Suba logo os Ases e os 2, monte sequências e deixe células vazias.
rules-example = Tente `/move 5 2`.
answer-goal = **Qual é o objetivo?** Tudo na base, em poucas jogadas.
answer-winnable = **Todo jogo tem solução?** Dos primeiros 32.000, só um não tem (#11982). Jogos assim nunca saem aqui, mas uma jogada errada pode pôr tudo a perder: é só desfazer.
answer-limit = **Quantas cartas movo de uma vez?** O número de células vazias mais um. Cada coluna vazia, fora a de destino, dobra o total.
answer-hard = **O que são difícil e expert?** O difícil tem três células. O expert tem quatro, e exige todas. Tente `/new difícil` ou `/new expert`.
answer-par = **O que é par?** O número de jogadas do computador. Se for comprovado, ninguém faz melhor.
answer-move = **Por que não posso mover isso?** Só se move a última carta da coluna, ou a sequência que termina nela. Ela vai sobre outra de valor logo acima e cor oposta, para célula ou coluna vazia, ou para a base, se for a vez dela. Pergunte com a carta, como em `por que não posso mover 9♦ para 3`, e eu explico.
answer-you-can = Dá para jogar { $move }: envie `/move { $typed }`.
answer-streak = **Como funciona a ofensiva?** Ela conta os desafios diários que você vence em dias seguidos, com ou sem dicas. Terminar no dia seguinte ainda vale, e um dia pulado é perdoado se houver até 48 horas entre as vitórias.
answer-handicap = **O que é meu handicap?** Quantas jogadas acima do par você costuma fazer nos seus melhores desafios. Sai após quatro vitórias sem ajuda. Supere essa marca e seus três últimos resultados para aparecer no resumo do grupo. Veja o seu em /stats.
answer-badge = **Como ganho medalhas?** Vença desafios diários no mesmo mês, com ou sem dicas: 5 dão bronze, 12 prata, 20 ouro, e todos, diamante.
answer-assisted = **O que é “com ajuda”?** Uma partida em que o computador ajudou, como numa dica. No ranking, fica abaixo das sem ajuda, por isso pergunto antes. Desfazer nunca custa nada.
answer-points = **Como funcionam os pontos?** Vencer o desafio no par vale 50. Cada jogada abaixo do par soma 1, e cada uma acima tira 1, até o mínimo de 10. Com ajuda, vale 5.
answer-autoplay = **O que é o automático?** Cartas que não fazem mais falta vão sozinhas para a base, sem contar jogada. Desligue em /settings.
answer-daily = **O que é o desafio diário?** Um jogo por dia, igual para todos, no privado. Vence quem usar menos jogadas. Muda à meia-noite, no fuso do seu grupo ou no seu.

## Playing

no-game = Nenhuma partida ainda. Toque em Jogar ou envie /new.
dealt = Toque numa carta para movê-la, ou digite algo como `/move 5 2`.
deal-unproven = 🤔 Não descobri a tempo se esta mesa tem solução.
dealt-expert = 🧠 Nível expert: este jogo tem solução, mas exige as quatro células.
playing-on = Nova partida a partir daqui. Agora as cartas seguras vão sozinhas para a base, e há dicas.
brought-back = Sua partida anterior voltou.
moved = { $card }{ $others ->
    [0] {""}
   *[other] {" "}e mais { $others }
} → { $target }{ $autoplayed ->
    [0] {""}
    [1] {" "}· 1 foi sozinha para a base
   *[other] {" "}· { $autoplayed } foram sozinhas para a base
}
played = { $moves ->
    [1] 1 jogada feita
   *[other] { $moves } jogadas feitas
}.
stopped-at = { $played ->
    [0] Nada foi jogado, pois a primeira jogada, `{ $move }`, não vale.
    [1] Fiz 1 jogada e parei em `{ $move }`.
   *[other] Fiz { $played } jogadas e parei em `{ $move }`.
} { $reason }
undone = { $moves ->
    [1] 1 jogada desfeita
   *[other] { $moves } jogadas desfeitas
}.
redone = { $moves ->
    [1] 1 jogada refeita
   *[other] { $moves } jogadas refeitas
}.
restarted = De volta ao início. `/redo { $moves }` refaz suas jogadas.
at-the-deal = Você já está no início.
nothing-to-undo = Nada para desfazer: este é o início. Faça uma jogada ou tente /new.
nothing-to-redo = Nada para refazer: só dá para recuperar jogadas depois de /undo ou /restart.
stuck = 🚧 Não há mais jogadas. Toque em Desfazer ou envie /undo.
stuck-banner = Sem jogadas
cannot-finish = Ainda não dá para levar tudo à base. Continue ou toque em Dica.
pick-source = Toque na carta a mover.
pick-target = Você pegou { $card }. Toque num 🎯: { $places }.
pick-nowhere = Você pegou { $card }, que não tem para onde ir. Toque em Cancelar.
tap-others = Queria outro lugar? Escolha na última fileira.
tap-held = { $card } já se moveu (→ { $target }).
tap-again = Toque de novo em { $card } para mover.
pick-count = Quantas cartas vão para a { $target }?
tap-a-card-first = Toque antes numa carta. Para escolher o destino, toque em De → para, na carta e no lugar.
cards-moved = { $others ->
    [0] { $card } ({ $source })
    [1] { $card } com mais 1 carta ({ $source })
   *[other] { $card } com mais { $others } cartas ({ $source })
}
move-onto = { $cards } para cima de { $onto } ({ $target })
move-into = { $cards } para a { $target }
move-home = { $cards } para a base
move-named = { $card } → { $target }

## Winning

won = 🎉 **Você venceu!** { $moves ->
    [1] 1 jogada
   *[other] { $moves } jogadas
} em { $time }.
won-imported = 🏁 Partida vencida em { $moves ->
    [1] 1 jogada
   *[other] { $moves } jogadas
}.
par-beaten = 🏆 { $par }: você fez { $moves } a menos!
par-met = ⭐ { $par }: você igualou a marca.
par-perfect = 💎 **Partida perfeita!** O par { $par } é comprovado: ninguém faz melhor.
par-missed = { $par }: você fez { $moves } a mais.
won-alone = Mérito todo seu.
won-own-best = 🌟 Seu recorde neste jogo! O anterior era de { $moves ->
    [1] 1 jogada
   *[other] { $moves } jogadas
}.
won-with-help = Com ajuda: { $helps }.
help-kind = { $kind ->
    [hint] dicas
    [nudge] uma pista
    [rescue] um resgate
    [check] uma checagem da posição
    [solve] uma solução
    [warning] um aviso
    [review] uma análise
    [line] jogadas que o computador revelou
    [tutorial] o tutorial
   *[elsewhere] o computador, em outra partida deste jogo
}
won-unranked = Partidas importadas não contam nas estatísticas nem no ranking.
won-practice = Foi treino, então não vale ranking.
won-first-stands = Foi treino: vale sua primeira vitória, em { $moves ->
    [1] 1 jogada
   *[other] { $moves } jogadas
}.

## Illegal moves

illegal-fit = { $card } só vai sobre { $rank } de naipe { $red ->
    [yes] vermelho
   *[no] preto
}, e a { $target } termina em { $exposed }.
illegal-king = { $card } não vai sobre carta alguma, e a { $target } termina em { $exposed }. O Rei precisa de uma coluna ou célula vazia.
illegal-nothing-there = Não há carta na { $place }. Escolha uma pilha com cartas.
illegal-no-such-cell = Esta mesa não tem { $place }: só tem { $cells ->
    [1] 1 célula
   *[other] { $cells } células
}. Use `célula` para a primeira vazia.
illegal-same-place = Essa carta já está na { $place }. Indique outro lugar.
illegal-stays-home = Carta na base não sai mais. /undo desfaz uma jogada.
illegal-not-next-home = { $card } ainda não pode ir para a base: agora é a vez de { $needed }.
illegal-cell-taken = A { $place } está ocupada por { $occupant }. Escolha uma célula vazia.
illegal-cells-full = As células estão cheias. Libere uma antes, ou use /undo.
illegal-no-empty-column = Não há coluna vazia. Indique uma coluna, carta ou célula de destino.
illegal-lies-elsewhere = { $card } está na { $place }, então nada se moveu. Indique só a carta, ou só o lugar.
illegal-one-card-only = Só vai uma carta por vez para a { $target }. Indique a última da coluna.
illegal-not-a-run = A sequência da { $source } tem { $length ->
    [1] 1 carta
   *[other] { $length } cartas
}, então não dá para mover { $asked }. Sem a quantidade, movo o máximo que couber.
illegal-run-too-long = Essa sequência tem { $length } cartas, e só há espaço para mover { $capacity }. Libere uma célula ou coluna.
illegal-covered = { $card } está embaixo de { $by }. Libere a carta antes.
illegal-not-in-a-column = { $card } não está no fim de uma coluna, então não recebe cartas. Indique uma coluna, uma célula ou h.
illegal-nothing-fits = Nenhuma jogada aqui bate com “{ $move }”. Indique a carta inteira, como `9♦ 10♣`, ou as colunas, como `5 2`.
illegal-nowhere-to-go = { $card } não tem para onde ir. Tente outra carta, ou toque em Desfazer ou Dica.
illegal-already-won = Partida já vencida. /new começa outra, e /undo volta para esta.
illegal-game-too-long = O limite é de { $limit } jogadas por partida. Use /undo, /restart ou /new.

## Unreadable input

unreadable-no-moves = Diga o que mover: `/move 5 2` move da coluna 5 para a 2.
unreadable-word = Não entendi “{ $word }”, então nada foi jogado. Colunas são 1–8, células a–d e a base é h: tente `/move 5 2` ou veja /help.
unreadable-suit-missing = Qual é o naipe de “{ $word }”? Diga a carta inteira, como `9♦` ou `nove de ouros`, ou a coluna, como `5 2`.
unreadable-no-source = Não sei o que mover com “{ $word }”, então nada foi jogado. Diga antes a carta ou coluna: `5 para 2`.
unreadable-odd-one-out = Falta o destino de `{ $word }`, então nada foi jogado. Cada jogada leva dois lugares: `52 3a 8h`.
unreadable-too-many-moves = Cabem até { $limit } jogadas por mensagem, então nada foi jogado. Envie em partes ou use /import.
ambiguous-moves = Isso tem mais de um sentido. Escreva { $spellings }.
ambiguous-cell-or-home = O f é célula livre ou fundação (base)? Escreva `{ $source } célula` ou `{ $source } h`.
ambiguous-count-or-move = Isso tem dois sentidos. Escreva `{ $move }x{ $number }` para mover essa quantidade, ou envie `{ $move }` e depois `{ $number }` para duas jogadas.
ambiguous-card-or-move = Isso tem dois sentidos. Escreva `{ $as_cards }` para a carta, ou `{ $as_places }` para os lugares.
count-unreadable = “{ $text }” não é um número de jogadas. Tente `/{ $command } 3` ou `/{ $command } tudo`.
deal-unreadable = “{ $text }” não é um jogo. Tente `/{ $command }`, `/{ $command } fácil`, `/{ $command } 6729` ou `/{ $command } 6729 difícil`.
deal-cells = Uma mesa tem de 1 a { $most } células. Tente `/{ $command } 2 células`.
deal-easy-cells = Fácil e expert têm { $cells } células. Tente `/{ $command } fácil` ou `/{ $command } difícil`.
deal-or-move = { $number } é um jogo ou uma jogada? Escreva `/new { $number }` ou `/move { $number }`.
looks-like-a-deal = Para o jogo #{ $number }, envie `/new { $number }`.
deal-out-of-range = Os jogos vão de 1 a { $highest }. Tente 6729, ou não diga o número e eu sorteio um.
deal-unwinnable = O jogo #{ $number } não tem solução com { $cells ->
    [1] 1 célula
   *[other] { $cells } células
}, por isso nunca sai. Sua partida continua igual. Tente outro número.
date-unreadable = Não entendi a data “{ $text }”. Tente `/{ $command } ontem` ou `/{ $command } { $example }`.
date-ambiguous = É { $first } ou { $second }? Toque numa data, ou escreva `/{ $command } { $one }` ou `/{ $command } { $other }`.
date-out-of-range = Há desafios de { $first } a { $last }. Escolha um deles, ou envie /daily para o de hoje.
unknown-command = Não conheço esse comando. Tente /{ $suggestion }.
takes-no-arguments = “{ $command }” não leva nada depois, então não fiz nada com “{ $text }”. Veja em /help o que digitar.
help-unreadable = Não tenho ajuda sobre “{ $text }”. Tente /help, `/help jogadas` ou /rules.
too-long = Cabem até { $limit } caracteres por mensagem, então nada foi feito. Envie em partes ou use /import.
bad-request = Não consegui ler o pedido ({ $detail }). Envie texto simples, ou um objeto como {"{"}"user": "u1", "text": "/move 5 2"{"}"}.

## Buttons that can't act

not-your-button = Esse botão é de outra pessoa. Envie /new para ter sua partida, ou /board para ver a sua.
not-your-board = Essa partida é de outra pessoa. Envie `/new { $deal }` para o mesmo jogo, ou /together para uma mesa de todos.
stale-button = Esse botão é antigo, então nada aconteceu. /board mostra como está sua partida.
stale-game = Esse botão é de uma partida que não existe mais. /board mostra a atual.
game-put-aside = Esse botão é de uma partida guardada. Ela está em /history, e /board mostra a atual.
stale-pile = A { $place } mudou desde que esse botão apareceu, então nada se moveu. /board mostra como está sua partida.

## Trouble

busy = Estou ocupado agora. Tente de novo em alguns segundos.
still-working = Ainda estou cuidando do seu pedido anterior, então pulei este. Peça de novo quando eu responder.
restarted-unanswered = Fui reiniciado antes de responder. Confira /board e envie de novo.
slow-down = Foi rápido demais, e pulei uma parte. Espere uns segundos e confira /board.
store-away = Estou sem acesso aos dados, então isso não foi salvo. Sua partida está segura: tente daqui a pouco.
store-unsure = O banco de dados não respondeu, e não sei se isso foi salvo. Confira /board daqui a pouco.
newer-format = Seus dados foram salvos por uma versão mais nova do bot. Estão intactos: peça a quem cuida do bot para atualizá-lo.
damaged = ⚠️ Parte dos seus dados estava corrompida e foi separada para quem cuida deste bot.
failed = Desculpe, algo deu errado aqui. Confira /board e tente de novo.
not-here = Eu jogo em: { $where }. Vejo você lá!
anonymous-sender = Não sei quem é você em modo anônimo ou como canal. Escreva com seu perfil para jogar.
blocked = Quem cuida deste bot bloqueou você, então não dá para jogar. /forget apaga seus dados.
edit-played = Eu já tinha atendido essa mensagem, então a edição não mudou nada. /undo desfaz uma jogada, e uma nova mensagem faz outra.
edit-too-old = Essa mensagem é antiga demais para a edição valer. Envie de novo.
in-a-channel = 📅 Num canal, posso postar o desafio diário, que cada pessoa joga no privado. `/daily` posta agora, `/admin diário 08:00 São Paulo` todo dia, e `/top` mostra o ranking. Corridas e mesas coletivas só em grupos.

## The solver

hint = 💡 Mova { $move }.
hint-left = { $moves ->
    [1] É a última jogada.
   *[other] Assim você vence em { $moves } jogadas.
}
nudge = 👉 Há uma jogada que { $aim }. Consegue achar?
aim = { $kind ->
    [home] leva { $subject } à base{ $within }
    [uncover] libera { $subject }{ $within }
    [column] esvazia a { $subject }{ $within }
    [move] abre um lugar para { $subject }
   *[win] vence a partida
}
aim-within = { $moves ->
    [1] {""}
   *[other] {" "}em { $moves } jogadas
}
why = { $means ->
    [safe] { $card } não faz mais falta.
    [base] Isso { $aim }, para receber { $other }.
    [landing] Isso dá um lugar para { $other }, o que { $aim }.
    [room] Isso abre espaço para mover { $other }, o que { $aim }.
   *[digs] Isso { $aim }.
}
why-move = { $means ->
    [room] Isso abre espaço para mover { $other }.
   *[landing] Isso dá um lugar para { $other }.
}
solution = 🔑 Daqui, vitória em { $moves ->
    [1] 1 jogada
   *[other] { $moves } jogadas
}:
solver-lost = 🚫 Posição perdida: não há como vencer daqui. /rescue volta até onde ainda dava para vencer.
solver-unknown = 🤔 Não descobri a tempo se esta posição tem solução. Continue ou use /undo, e pergunte de novo.
warning = ⚠️ Não dá mais para vencer. Volte com /undo ou /rescue.
rescue-needless = Não precisa de resgate: ainda dá para vencer daqui.
rescue-impossible = { $certain ->
    [yes] Esta mesa não tinha solução nem no início. Tente /new.
   *[no] Posição perdida, e não achei uma anterior com vitória garantida. Tente /restart ou /new.
}
rescued = 🛟 Desfiz { $undone ->
    [1] 1 jogada
   *[other] { $undone } jogadas
}, e daqui dá para vencer. { $certain ->
    [yes] O erro foi a jogada { $number }:
   *[no] O erro foi na jogada { $number } ou depois:
} { $move }.
ask-help = ⚠️ A partida ficará marcada como “com ajuda”, abaixo de todas as sem ajuda no ranking. Aceita?
ask-help-puzzle = ⚠️ Com ajuda, o enigma não conta como acerto de primeira, e sua série acaba. Aceita?
ask-help-elsewhere = { $table ->
    [yes] Esta mesa teve ajuda, então jogar aqui
   *[no] Ter ajuda nestas cartas
} marca seu desafio, corrida ou enigma como “com ajuda”. { $buttons ->
    [yes] Aceita?
   *[no] Envie /{ $command } se quiser mesmo assim.
}
ask-help-aloud = Isso conta como ajuda do computador e pode pesar no ranking. Aceita?
ask-watch = ⚠️ Você ainda pode entrar no ranking do desafio de { $day }. Assistir antes marca sua partida como “com ajuda”. Quer ver?

## The daily and races

daily-invitation = 📅 **Desafio diário, { $day }**
daily-how = O mesmo jogo para todos, no privado. Vence quem usar menos jogadas.
play-elsewhere = Este é no privado. Toque para abrir na nossa conversa.
daily-welcome = 👋 **Olá!** A partir de hoje, posto aqui um jogo de FreeCell por dia, e esta mensagem mostra quem está jogando.
daily-totals = No total, { $won } { $won ->
    [1] terminou
   *[other] terminaram
} e { $playing } { $playing ->
    [1] está
   *[other] estão
} jogando.
daily-until = até { $midnight ->
    [yes] meia-noite
   *[no] { $at }
} { $zone }
daily-closed = encerrado
daily-until-date = { $until }, no fim de { $day }
daily-replaced = O post atual está aqui: { $link }
daily-paused = 💤 Ninguém joga há duas semanas, então vou pausar o post diário. Toque em Jogar ou envie /daily, e ele volta.
daily-early = 🌍 Num dos seus grupos, este desafio só abre em { $left }. Vencer antes não vale no ranking de lá.
day-alt = Gráfico das cartas de cada pessoa na base, jogada a jogada.
rank-overall = { $rank }º lugar de { $of } { $race ->
    [yes] na corrida
   *[no] no ranking global
}
rank-in-group = { $rank }º lugar de { $of } em { $group }
rank-out-of-hours = Fora do ranking em { $group }, onde este desafio não estava aberto
ranked = { $sign } { $place }
daily-points = { $points ->
    [1] 1 ponto
   *[other] { $points } pontos
}{ $assisted ->
    [yes] {" "}(com ajuda)
   *[no] {""}
} · { $streak }
reminder = 📅 O desafio de FreeCell de hoje espera por você.
reminder-streak = 🔥 Vença e aumente sua ofensiva de { $days ->
    [1] 1 dia
   *[other] { $days } dias
}.
reminder-last = Este é meu último lembrete, a não ser que você jogue hoje.
daily-past-elsewhere = O desafio de { $day } é jogado no privado comigo.
challenge-terms = { $par } · { $left }
race-terms = { $par } · { $left }
challenge-rules = { $daily ->
    [yes] Vence quem usar menos jogadas; o tempo desempata.
   *[no] Vence o menor tempo.
} Desfaça à vontade; dicas pesam no ranking. /resume volta à partida comum.
challenge-practice = Treino, sem ranking. { $par }. /resume volta à sua partida comum.
daily-overdue = Este desafio já fechou. Vencer em até { $left } ainda vale para a ofensiva, mas conta como atraso.
race-overdue = A corrida acabou, mas você pode terminar por diversão.
daily-late = 🌙 Você terminou com atraso: não entra no ranking, mas vale para a ofensiva.
daily-streak = 🔥 Ofensiva: { $days ->
    [1] 1 dia
   *[other] { $days } dias
}
feat-streak = 🔥 **{ $days } dias seguidos!**
feat-best = 🌟 Seu melhor desafio até hoje!
feat-badge = { $badge } do mês: { $wins } desafios vencidos!
feat-form = { $moves ->
    [0] 🎯 Seu handicap é { $handicap } em relação ao par.
   *[other] 🎯 Você se superou por { $moves ->
        [1] 1 jogada
       *[other] { $moves } jogadas
    }! Seu handicap era { $handicap } em relação ao par.
}
badge = { $badge ->
    [bronze] 🟤 Medalha de bronze
    [silver] ⚪ Medalha de prata
    [gold] 🟡 Medalha de ouro
   *[diamond] 💠 Medalha de diamante
}
form-beaten = 🎯 Quem se superou: { $names }
form-by = { $name } por { $moves }
summary-title = Desafio FreeCell, { $day }
ask-name = O ranking global pode mostrar seu nome?
shared = Enviado ao grupo.
shared-soon = Seu resultado está a caminho do grupo.
share-where = Para onde vai seu resultado?
shared-already = Você já enviou este resultado. /top mostra o ranking.
share-failed = Não consegui postar no grupo. Você pode encaminhar isto:
recap-heading = { $hidden ->
    [yes] **Ontem**
   *[no] **Ontem foi o jogo #{ $number }**
}, par { $par }
recap-nobody = Ninguém daqui venceu a tempo.
recap-also-won = Quem mais venceu: { $names }
recap-tried = Quem tentou: { $names }
recap-champion = 👑 { $kind ->
    [month] **Título de { $month }**
   *[week] **Título da semana**
}, com { $points ->
    [1] 1 ponto
   *[other] { $points } pontos
}: { $names }
recap-form-champion = 🎯 { $kind ->
    [month] **Superação de { $month }**
   *[week] **Superação da semana**
}, { $moves ->
    [1] 1 jogada
   *[other] { $moves } jogadas
} abaixo do handicap: { $names }
recap-streak = 🔥 Ofensiva do grupo: { $days ->
    [1] 1 dia
   *[other] { $days } dias
}
recap-solver = Computador
race-heading = 🏁 **Corrida** { $code }
race-open = { $own_clock ->
    [yes] O mesmo jogo secreto para todos, no privado. Seu relógio começa quando você entra, e vence o menor tempo.
   *[no] O mesmo jogo para todos, no privado. Vence quem terminar antes.
}
race-left = Fecha em até { $left }
race-minutes-or-deal = { $number } são os minutos ou o jogo? Escreva `{ $number } min` ou `#{ $number }`.
race-length = Uma corrida dura de { $shortest } a { $longest }. Tente `/race 10 min`.
rematch-under-way = A revanche já começou. Toque em Entrar na mensagem dela.
race-empty = Ninguém entrou ainda.
race-others = …e mais { $count }
race-won = Fim da corrida. 🏆 { $name } venceu!
race-unfinished = Fim da corrida, e ninguém terminou a tempo.
race-closed = Essa corrida acabou. Comece outra com /race.
race-too-many = Já há { $limit } corridas abertas, que é o máximo. Entre numa delas ou tente de novo em { $left }.
race-place = 🏁 { $rank }º lugar de { $of } na corrida{ $assisted ->
    [yes] {" "}(com ajuda: quem terminar sem ela passa você).
   *[no] {"."}
}
race-common-time = Seu tempo conta desde a largada: { $time }.
race-late = A corrida já tinha acabado, então não vale ranking.
race-read-as-deal = Entendi { $number } como número do jogo, não como minutos.
race-minutes-or-hours = São horas ou minutos? Escreva `{ $number } h` ou `{ $number } min`.
series-deals = { $deals } jogos
series-open = Os mesmos jogos secretos para todos, no privado, um após o outro. Ganha quem vencer mais; o tempo desempata.
series-rules = Ganha quem vencer mais; o tempo desempata. Dicas pesam no ranking.
series-so-far = Vitórias: { $won } de { $legs }, em { $time }.
series-length = Uma série tem até { $most } jogos. Tente `/race 3 jogos`.
series-hidden = Uma série usa jogos secretos, então não aceita número de jogo. Tente `/race 3 jogos`.
invitation = **{ $name }** desafia você! Cada um verá o nome e o tempo do outro.
invitation-how = Toque em Entrar ou envie `/race { $code }` ao bot FreeCell.
invitation-left = Vale por { $left } desde a criação
invitation-numbered = Vocês jogam no privado. Seu relógio começa quando você entra, e vence o menor tempo.
invitation-your-turn = Sua vez! ⏳ { $left }
invitation-forward = Encaminhe o convite a uma pessoa e toque em Entrar quando quiser começar. /stats guarda o placar de vocês.
invitation-taken = Outra pessoa já aceitou esse convite. Envie /race para criar o seu.

## The shared table

table-heading = 👥 **Juntos**{ $turns ->
    [yes] , por turnos
   *[no] {""}
}
table-dealt = { $name } deu as cartas.
table-how = { $reply ->
    [yes] Todos podem jogar: toque numa carta ou responda `5 2`.
   *[no] Todos podem jogar: toque numa carta.
} Seus comandos passam a valer aqui, até você enviar /resume ou abrir uma partida sua.
table-moved = { $card } → { $target } · { $name }
table-event = { $kind ->
    [undo] ↩️ Desfez { $count }
    [redo] ↪️ Refez { $count }
    [hint] 💡 Pediu uma dica
    [nudge] 👉 Pediu uma pista
    [solve] 🔑 Pediu a solução
    [rescue] 🛟 Pediu um resgate
   *[review] 📈 Pediu uma análise
} · { $name }
table-credit = { $moves ->
    [1] 1 jogada
   *[other] { $moves } jogadas
} · { $home } na base · { $name }
table-tally = Mesas vencidas pelo grupo: { $won } de { $played }.{ $best }
table-best = {" "}{ $over ->
    [0] O recorde iguala o par.
   *[other] O recorde é { $signed } em relação ao par.
}
table-selected = Você pegou { $card }. Toque no destino: { $places }.
table-nowhere = { $card } não tem para onde ir. Toque de novo para soltar.
table-dropped = { $lapsed ->
    [yes] Nada se moveu: a carta que você pegou saiu do lugar, ou já faz muito tempo. Toque numa carta de novo.
   *[no] Você soltou a carta.
}
table-overtaken = Alguém jogou antes, e seu toque não moveu nada. Veja a nova imagem.
table-not-your-turn = Esta mesa é por turnos, e a última jogada foi sua. Deixe outra pessoa jogar ou espere { $left }.
table-undone-enough = Esta mesa é por turnos, e você já desfez a jogada de alguém. Faça uma sua antes.
table-not-yours = Só quem abriu a mesa ou um admin pode trocá-la, reiniciá-la ou voltar mais de { $moves } jogadas. Todos poderão, se ninguém jogar por mais { $left }.
solver-lost-at-table = 🚫 Posição perdida. Toque em Resgate para voltar até onde ainda dava para vencer.
restarted-at-table = De volta ao início. Refazer recupera as jogadas.
tap-others-at-table = {""}
table-won = Mesa vencida. /together abre a próxima, e /resume volta à sua partida.
table-nothing-replaced = Não há mesa anterior para recuperar. /together mostra a atual.
table-needs-group = Mesa coletiva precisa de um grupo: envie /together em um. Aqui, /new abre uma partida só sua.
table-not-in-channel = Essa mesa é de um chat onde não vi você. Toque numa carta dela por lá, ou envie /together, e abra de novo.

## Puzzles

puzzle-posed = 🧩 **Vença em { $moves } jogadas.** Cartas que vão sozinhas à base não contam.
puzzle-progress = { $made } de { $moves } jogadas
puzzle-spoiled = ❌ Essa jogada estraga tudo: não dá mais para vencer em { $moves }.
puzzle-take-back-first = A última jogada estragou o enigma. Desfaça antes.
puzzle-solved = 🧩 **Resolvido** em { $moves } jogadas. Ninguém faz melhor.
puzzle-run = { $first_try ->
    [yes] De primeira! { $run ->
        [1] Sua série começou.
       *[other] Já são { $run } seguidos.
    }
   *[no] Só de primeira, e sem ajuda, conta para a sua série.
}
puzzle-pass-on = Passe adiante: `/puzzle { $number }` abre este mesmo.
puzzle-unreadable = “{ $text }” não é um enigma. Tente `/puzzle fácil`, `normal` ou `difícil`, ou um número, como `/puzzle 12`.
puzzle-out-of-range = Os enigmas vão de 1 a { $highest }. Tente `/puzzle 12`, ou /puzzle para qualquer um.

## Rankings and statistics

top-heading = 🏆 { $period ->
    [week] **Esta semana**
    [last-week] **Semana passada**
    [month] **Este mês**
    [past-month] **{ $day }**
    [all] **Geral**
   *[day] **Desafio { $day }**
} · { $everyone ->
    [yes] todos
   *[no] este grupo
} · { $players ->
    [1] 1 pessoa
   *[other] { $players } pessoas
}
top-empty = Ninguém no ranking ainda. Saia na frente: /daily
top-empty-past = Ninguém pontuou nesse período.
top-without-you = { $period ->
    [yesterday] Você não venceu esse. O de hoje espera você: /daily
   *[other] Você ainda não está no ranking: /daily
}
top-hidden = anônimo
top-you = você
top-rule-daily = Menos jogadas, depois menor tempo. 💡 Partidas com ajuda ficam abaixo.
top-rule-points = Vencer o desafio no par vale { $par } pontos. Cada jogada abaixo do par soma 1, e cada uma acima tira 1, até o mínimo de { $least }. Com ajuda, { $assisted }; com atraso, 0. A semana começa na segunda.
top-unreadable = Não há ranking “{ $text }”. Tente `/top` com `hoje`, `ontem`, `semana`, `semana passada`, `mês`, `mês passado`, `novembro` ou `geral`.
row-win = { $place } { $moves } jogadas · { $time } · { $name }
row-late = 🌙 atraso · { $moves } jogadas · { $name }
row-racing = 🏃 { $home }/52 na base · { $moves ->
    [1] 1 jogada
   *[other] { $moves } jogadas
} · { $name }
row-points = { $place } { $points ->
    [1] 1 ponto
   *[other] { $points } pontos
} · { $name }
row-series = { $place } { $won }/{ $legs } jogos · { $time } · { $name }
stats-heading = 📊 **{ $name }**
stats-table = { $hard ->
    [yes] **Difícil**
   *[no] **Normal**
}: { $played ->
    [1] 1 partida
   *[other] { $played } partidas
}, { $won ->
    [1] 1 vitória
   *[other] { $won } vitórias
}{ $assisted ->
    [0] {""}
   *[other] {" "}({ $assisted } com ajuda)
}
stats-moves = Recorde: { $best } jogadas (par { $best_par }) · média { $mean } (par { $par })
stats-time = Melhor tempo: { $time }
stats-run = **Vitórias**: { $share }% · seguidas: { $run }, recorde { $longest }
stats-recent = Toque num jogo recente para repeti-lo.
stats-only-your-own = Cada pessoa só vê as próprias estatísticas. Envie /stats para ver as suas, ou /top para comparar.
stats-dailies = **Desafios**: { $won ->
    [1] 1 vitória
   *[other] { $won } vitórias
} · 🔥 ofensiva { $streak }, recorde { $longest }
stats-perfect = 💎 **Partidas perfeitas**: { $count }
stats-trend = **Acima do par**, últimas { $games } vitórias sem ajuda: { $before } no começo, { $lately } agora
stats-cause = **Hábito que mais atrapalha**: { $habit }. Jogadas perdidas: { $moves }; partidas analisadas: { $games }.
habit = { $kind ->
    [no-progress] andar em círculos
    [taken-back] mover uma carta e trazê-la de volta
    [split-run] mover sequências aos pedaços
    [buried] enterrar cartas baixas
    [blocked] cobrir uma carta que deve sair antes
    [column-filled] ocupar a única coluna vazia
    [spot-taken] ocupar o lugar de que outra carta precisa
    [home-too-soon] levar à base uma carta que ainda faz falta
    [home-by-hand] levar à base cartas que iriam sozinhas
    [needless] mover cartas que podiam ficar
    [moved-twice] mover a carta duas vezes
    [last-cell] ocupar a última célula
    [cell-filled] usar célula sem precisar
    [wrong-place] escolher o pior de dois lugares
   *[too-early] fazer a jogada certa cedo demais
}
stats-handicap = 🎯 **Handicap** { $handicap } sobre o par · melhor desafio { $best }
stats-no-handicap = 🎯 **Handicap**: sai depois que você vencer { $games ->
    [1] 1 desafio
   *[other] { $games } desafios
} sem ajuda
stats-month = **{ $month }**: { $wins ->
    [1] 1 vitória
   *[other] { $wins } vitórias
}
stats-next-badge = mais { $more } para a { $badge }
stats-friend = 🏁 Você { $won } × { $lost } { $name }
stats-puzzles = **Enigmas**: { $solved ->
    [1] 1 resolvido
   *[other] { $solved } resolvidos
} · acertos de primeira seguidos: { $run }, recorde { $longest }
stats-alt = Sua taxa de vitórias, partidas e desafios recentes, e vitórias em relação ao par.
chart-record = Seus números
chart-share-won = vitórias
chart-games = { $count ->
    [1] partida
   *[other] partidas
}
chart-run = { $count ->
    [1] vitória seguida
   *[other] vitórias seguidas
}
chart-longest-run = maior série
chart-recent = Jogos recentes
chart-result = { $moves } jogadas · par { $par }
chart-not-won = não venceu
chart-dailies = Seus desafios
chart-spread = Vitórias em relação ao par
chart-at-par = ≤ par
chart-day = { $mark ->
    [par] Par ou melhor
    [won] Vitória
    [assisted] Com ajuda
    [late] Atraso
   *[unfinished] Incompleto
}

## Settings

settings-heading = ⚙️ **Ajustes** Toque num deles para mudar, ou digite `/settings mesa texto`.
setting-about = { $name ->
    [autoplay] **Automático** leva à base as cartas seguras.
    [board] **Mesa** em imagem, texto ou frases para leitor de tela.
    [suits] **Naipes** no texto são ♠♥♦♣ ou S H D C.
    [deck] **Baralho** de duas ou quatro cores.
    [taps] **Toque** move na hora ou pergunta o destino.
    [warn] **Aviso** diz quando a partida está perdida.
    [name] **Nome** aparece ou não no ranking global.
    [reminder] **Lembrete** do desafio diário chega no privado.
   *[language] **Idioma** segue seu app ou sua escolha.
}
setting-changed = ✅ { $setting }. { $name ->
    [autoplay] Vale a partir da próxima partida.
    [warn] { $value ->
        [on] Aviso conta como ajuda, então não aparece em desafios nem corridas.
       *[off] /hint ainda avisa.
    }
    [name] { $value ->
        [shown] O ranking global mostra seu nome. Dá para mudar em /settings.
       *[hidden] Só seus grupos veem seu nome. Dá para mudar em /settings.
    }
    [reminder] { $value ->
        [on] Se você não jogar o desafio até seu horário de sempre, eu aviso no privado.
       *[off] Sem mais lembretes. Para reativar, use /settings.
    }
   *[other] /board mostra sua partida.
}
setting-zone = **Seu dia** termina à meia-noite { $zone }.
choose-language = 🌐 Escolha um idioma.
zone-changed = ✅ Seu dia agora termina à meia-noite { $zone }. O desafio de hoje fecha em { $left }.
zone-unreadable = Não conheço o fuso “{ $text }”. Tente `/{ $command } São Paulo` (horário de Brasília) ou algo como `UTC-3`, ou escolha em Fuso horário.
when-where = 🌍 { $own ->
    [yes] **Onde você está?** Seu desafio muda à meia-noite daí.
   *[no] **Onde fica este grupo?** O desafio muda à meia-noite daí.
}
when-clock = 🌍 **Qual relógio bate com o seu?**
when-post =
    📅 **Postar o desafio aqui todo dia às { $at } { $zone }?**
    Lá são { $now } agora. O dia do grupo vai terminar à meia-noite de lá.
region = { $name ->
    [north] América do Norte
    [south] América do Sul
    [europe] Europa
    [africa] África, Oriente Médio
    [asia] Ásia
   *[pacific] Austrália, Pacífico
}
setting-unknown = Não existe o ajuste “{ $text }”. Existem: { $names }. Tente `/settings mesa texto`.
setting-needs-value =
    Escolha uma opção:
    { $ways }
setting-way = `/settings { $name } { $value }`
data-file = 📦 Isto é o que guardo sobre você. Fica de fora o que poderia revelar um desafio ou corrida em andamento. /forget apaga tudo.
data-elsewhere = Seus dados são só seus, então envio no privado.
data-too-big = Seus dados são grandes demais para enviar aqui. Peça a quem cuida do bot para exportá-los, informando seu id: { $id }
data-unavailable = Não consigo ler seus dados agora. Tente daqui a pouco.
forget-question = Isto apaga tudo o que guardo sobre você: partidas, ajustes, estatísticas, ofensivas e rankings. Não dá para desfazer. Apagar tudo?
forget-cancelled = Nada foi apagado.
forgotten = Apaguei tudo o que guardava sobre você. /start começa do zero.
forgotten-soon = Apaguei seu nome, ajustes e partidas recentes. Os resultados mais antigos somem em alguns minutos.
signed-out = Você saiu da mesa touch em todos os aparelhos. Suas partidas estão salvas.

## Belonging to a group

joined-here = 👋 Este grupo agora vê seu nome, progresso no desafio, resultados e ofensiva. Para sair, /leave.
joined = 👋 Agora { $group } vê seu nome, progresso no desafio, resultados e ofensiva. Para sair, /leave.
left = Você saiu do ranking e dos posts deste grupo, mesmo que jogue aqui. Se voltar, seus resultados voltam também.
lapsing = Não vejo você em { $group } há semanas e não sei se ainda está lá. Para manter seu lugar no ranking, toque em Jogar ou faça uma jogada por lá.
lapsing-elsewhere = Outro grupo seu não vê você há semanas. Para seguir no ranking, jogue por lá. /leave no privado lista seus grupos.
not-a-member = { $why ->
    [left] Você saiu do ranking, das corridas e da mesa desse grupo. Envie /leave para ver o botão de reentrar.
    [removed] Um admin tirou você do ranking, das corridas e da mesa desse grupo. Suas partidas seguem valendo.
    [hidden] Quem cuida deste bot ocultou você, então nada seu é postado. Suas partidas seguem valendo.
   *[absent] O ranking, as corridas e a mesa desse grupo são para quem está nele. Se é seu caso, envie /daily lá e toque em Jogar.
}
groups-heading = 👥 **Seus grupos** Aqueles em que você está veem seu nome, progresso no desafio, resultados e ofensiva.
group-row = { $member ->
    [yes] ✅ { $group }
   *[no] ➖ { $group } (saiu)
}
groups-none = Nenhum grupo vê seus resultados. Para entrar em um, jogue nele.

## Group settings

admin-heading = ⚙️ **Ajustes do grupo**
admin-post = Post diário: { $at } { $zone } · { $where }. Próximo em { $left }.
admin-post-off = Post diário: desligado
admin-post-paused = Post diário: pausado até alguém jogar
admin-day = Dia: termina à meia-noite { $zone }. { $day } fecha em { $left }.
admin-pin-unreadable = Tente `/admin fixar sim` ou `/admin fixar não`.
admin-cannot-pin = Não posso fixar mensagens aqui. Me dê a permissão e tente de novo.
admin-language = Idioma: { $language }
admin-confined = Onde jogar: apenas { $where }
admin-everywhere = Onde jogar: em todo lugar
admin-how =
    `/admin diário 08:00 São Paulo` posta aqui todo dia, e `/admin diário desligar` encerra.
    `/admin dia Manaus` define o fuso em que o dia termina, a partir da próxima data.
    `/admin idioma pt` define o idioma.
    `/admin canais adicionar` me limita a este canal ou tópico e aos que você adicionar. `remover` e `todos` desfazem isso.
    `/admin remover NOME` tira alguém do ranking e dos posts do grupo. `restaurar` desfaz isso.
admin-only = Só admins do grupo podem fazer isso. Seus ajustes ficam em /settings.
admin-unchecked = Não consegui conferir quem é admin do grupo, então nada mudou. Tente daqui a pouco.
admin-not-a-member = Não posso postar aqui, pois não estou neste servidor. Me adicione e tente de novo.
admin-cannot-post = Não posso postar aqui sem { $permissions }. Libere isso para mim neste canal e tente de novo.
permission = { $name ->
    [view] Ver canal
    [send-in-threads] Enviar mensagens em tópicos
   *[send] Enviar mensagens
}
admin-needs-group = /admin configura um grupo, então envie em um. Seus ajustes ficam em /settings.
admin-unreadable = Não existe o ajuste de grupo “{ $text }”.
admin-whom = Indique uma pessoa: `/admin { $action } NOME`. { $reply ->
    [yes] Também vale mencioná-la ou responder a uma mensagem dela.
   *[no] Também vale mencioná-la.
}
admin-nobody = Ninguém que jogou aqui se chama “{ $text }”. { $reply ->
    [yes] Use o nome como aparece em /top, ou responda a uma mensagem da pessoa com `/admin { $action }`.
   *[no] Use o nome como aparece em /top, ou mencione a pessoa: `/admin { $action } @NOME`.
}
admin-which = { $action ->
    [remove] Quem devo remover?
   *[restore] Quem devo readmitir?
}
admin-removed = { $new ->
    [yes] Pessoa removida.
   *[no] Essa pessoa já foi removida.
} Ela fica fora do ranking, dos posts, das corridas e da mesa até um admin enviar `/admin restaurar` com o nome dela.
admin-restored = { $new ->
    [yes] Pronto. A pessoa pode voltar ao ranking do grupo, com seus resultados.
   *[no] Essa pessoa não foi removida, então nada mudou.
}
admin-hour-unreadable = Não entendi o horário. Tente `/admin diário 08:00 São Paulo` ou `/admin diário desligar`.
admin-language-unreadable = Os idiomas são { $choices }. Tente `/admin idioma pt`.
admin-channels-unreadable = Tente `/admin canais adicionar` ou `/admin canais remover` no próprio canal ou tópico, ou `/admin canais todos`.
admin-too-many-channels = Posso me limitar a até { $limit } lugares. Remova um antes, ou envie `/admin canais todos`.

## Tutorial

tutorial-elsewhere = O tutorial é no privado comigo. Sua partida aqui continua como está.
lesson-step = 🎓 **{ $step }/{ $steps }** { $words }
lesson-ace = O objetivo é levar todas as cartas à base, cada naipe do Ás ao Rei. Só a última carta de cada coluna está livre. O fio dourado vai do A♠ até a base dele: toque em **{ $tap }**.
lesson-two = O 2♠ vai sobre o Ás: toque em **{ $tap }**. Leve logo os Ases e os 2 à base, pois nenhuma carta precisa ficar sobre eles.
lesson-build = Nas colunas, uma carta vai sobre outra de valor logo acima e de cor oposta. Toque em **{ $tap }** para pôr a carta no 10♣. Assim nasce uma sequência.
lesson-cell = As células livres, de a até d, guardam uma carta cada. O 6♥ não encaixa em nada: toque em **{ $tap }** para guardá-lo numa célula e liberar o 4♦.
lesson-pair = Toque em **{ $tap }** para pôr a carta no 3♣. Monte sequências: elas se movem juntas.
lesson-run = Agora 3♣ 2♦ é uma sequência, e encaixa no 4♦. Toque em **{ $tap }**, e as duas cartas vão juntas.
lesson-limit = O limite de uma sequência é o número de células vazias mais um: agora, 4 cartas. Por isso, poupe as células. Toque em **{ $tap }** para pôr a carta no K♣, sem gastar nenhuma.
lesson-dig = A coluna 5 está quase vazia, e vale a pena esvaziá-la. Toque em **{ $tap }** para pôr a carta na Q♦.
lesson-spend = Aqui vale usar uma célula: toque em **{ $tap }** e veja o limite cair para 3.
lesson-choose = Quando há mais de um bom lugar para a carta, eu pergunto. Toque em **{ $tap }** e escolha entre os 🎯: toque em **4·Q♠**. Isso esvazia a coluna.
lesson-fill = Uma coluna vazia dobra o limite e aceita qualquer carta ou sequência. Toque em **{ $tap }** para levar K♣ Q♦ J♠ até lá.
lesson-done = 🎓 **As regras são só essas!** Numa partida de verdade, as cartas seguras vão sozinhas para a base. Se a carta for para o lugar errado, a última fileira de botões tem os outros. Vamos à primeira vitória?
lesson-nudge = Boa ideia, mas nesta lição a carta é { $card }: siga o fio dourado ou toque em ▶️. /resume sai do tutorial.

## Looking back

no-moves-yet = Ainda não há jogadas para ver. Jogue um pouco, ou use /import.
review-too-soon = A análise entregaria o jogo. Peça de novo quando vencer o desafio, ou quando a corrida acabar.
nothing-to-review = Não achei essa partida para analisar. /history lista as suas.
review-heading = 📈 **Análise** · { $name } · { $game } · { $moves ->
    [1] 1 jogada
   *[other] { $moves } jogadas
}
review-costly = A **jogada { $number }** ({ $played }) custou { $cost }.
review-cost = { $exact ->
    [yes] {""}
   *[no] cerca de{" "}
}{ $moves ->
    [1] 1 jogada
   *[other] { $moves } jogadas
}
review-total = A melhor marca conhecida é { $best }. { $lost ->
    [0] Não achei nenhuma jogada desperdiçada.
   *[other] { $won ->
        [yes] Veja onde você gastou { $lost } a mais.
       *[no] Até aqui, você gastou { $lost } a mais.
    }
}
review-stretch = { $one ->
    [yes] A **jogada { $moves }** { $certain ->
        [yes] custou
       *[no] pode ter custado
    }
   *[no] Juntas, as **jogadas { $moves }** { $certain ->
        [yes] custaram
       *[no] podem ter custado
    }
} { $cost }.
review-instead = { $stretch ->
    [yes] Melhor na jogada { $number }: { $better }.
   *[no] Melhor: { $better }.
}
area = { $area ->
    [home] base
    [cell] uma célula
   *[column] uma coluna vazia
}
cause = { $kind ->
    [no-progress] Após a jogada { $later }, as cartas estavam como antes da jogada { $move }.
    [taken-back] Você pôs { $card } de volta na jogada { $later }.
    [split-run] Você tirou { $card } de cima de { $other } e juntou de novo na jogada { $later }.
    [buried] { $card } enterrou { $other }, que logo poderia ir para a base.
    [blocked] { $card } cobriu { $other }, que devia ter saído antes.
    [column-filled] { $card } ocupou a única coluna vazia, de que { $other } precisava antes.
    [spot-taken] { $card } ocupou o lugar sobre { $to }, de que { $other } precisava.
    [home-too-soon] { $card } foi para a base, mas ainda podia receber { $other }.
    [home-by-hand] { $card } iria para a base no automático.
    [needless] { $card } não precisava de uma jogada própria.
    [moved-twice] Você moveu { $card } de novo na jogada { $later }, mas uma vez (→ { $to }) bastava.
    [last-cell] { $card } ocupou a última célula sem precisar (melhor, agora ou depois: → { $to }).
    [cell-filled] { $card } ocupou uma célula sem precisar (melhor, agora ou depois: → { $to }).
    [wrong-place] { $card } tinha um lugar melhor (agora ou depois: → { $to }).
   *[too-early] { $card } podia esperar: era melhor mover { $other } antes.
}
cause-of-loss = { $card } ocupou { $kind ->
    [last-cell] a última célula
   *[cell-filled] uma célula
}{ $other ->
    [none] .
   *[card] , e { $other } precisava de uma antes.
}
review-rest = { $listed ->
    [none] As outras jogadas custaram { $lost } no total.
   *[some] As outras jogadas custaram { $lost } no total: { $listed }.
}
review-alike = { $cost } (nº { $moves })
review-praise = 👍 { $kind ->
    [cards-home] A jogada { $first } levou { $count } cartas à base.
   *[clean-stretch] Nenhum desperdício nas jogadas { $first }–{ $last }{ $exact ->
        [yes] .
       *[no] , pelo que vi.
    }
}
review-sharpening = ⏳ É só uma prévia. Estou olhando melhor…
retry-posed = 🔁 Aqui você jogou { $played }. { $lost ->
    [yes] Ache uma jogada que ainda permita vencer.
   *[no] Ache uma jogada que vença mais rápido.
} Para ver uma, toque em Dica. Sua partida real não muda.
retry-good = ✅ **Isso!** É tão boa quanto a melhor que achei.
retry-same = Essa é a jogada que você fez. Tente outra, ou desfaça e toque em Dica.
retry-worse = { $grade ->
    [loses] 🚫 Essa perde a partida.
    [worse] Essa vence, mas leva { $exact ->
        [yes] { $extra } a mais
       *[no] até { $extra } a mais
    } que a melhor.
   *[unknown] { $extra ->
        [0] Não achei vitória depois dessa.
       *[other] Depois dessa, o melhor que achei leva { $extra } a mais.
    }
}
retry-won = 🎉 Assim, você teria vencido em { $moves ->
    [1] 1 jogada
   *[other] { $moves } jogadas
}.
review-exact = { $number ->
    [1] Tudo isto é exato: comprovado, não estimado.
   *[other] Isto é exato da jogada { $number } em diante. Antes, é estimativa do computador.
}
review-moment = Jogada { $number }
review-better = Melhor: { $move }
practising = Treino, a partir daquele ponto da partida.
practice-replaced = Sua última partida foi guardada.
review-losing = 🚫 A **jogada { $number }** ({ $played }) custou a partida.
review-lost = 🚫 A partida está perdida, mas não achei uma jogada que, sozinha, explique isso.
review-estimates = São estimativas do computador, não mínimos comprovados.
review-alt = Gráfico de quantas jogadas faltavam após cada jogada da partida.
chart-moves-played = Jogadas feitas
chart-cards-home = Na base
chart-nobody-yet = Saia na frente: jogue!
chart-moves-to-go = Quantas faltam
chart-lost = perdida
replay-heading = 🎬 **Replay** · { $name } · { $game } · { $moves ->
    [1] 1 jogada
   *[other] { $moves } jogadas
}
replay-capped = O replay tem até { $frames } quadros, então pula algumas jogadas.
replay-alt = Animação da partida, jogada a jogada.
replay-unsendable = Não posso mostrar animações aqui. /export dá as jogadas em texto.

## History

history-heading = { $tables ->
    [yes] 🗂 **Mesas inacabadas deste chat.** Toque numa para recuperar.
   *[no] 🗂 **Suas últimas partidas.** Toque numa para retomar.
}
history-won = vitória em { $moves }{ $helped ->
    [yes] {" "}💡
   *[no] {""}
}
history-at = na jogada { $moves }
history-empty = { $tables ->
    [yes] Este chat não tem mesa inacabada para recuperar.
   *[no] Ainda não há partidas. Elas ficam salvas desde a primeira jogada.
}

## In and out

exported = 📤 Sua partida. Para carregá-la de novo, use /import.
imported = 📥 Importei { $moves ->
    [0] a mesa, com 0 jogadas
    [1] 1 jogada
   *[other] { $moves } jogadas
}. Automático { $autoplay ->
    [yes] ligado
   *[no] desligado
}.
imported-file-only = Li só o arquivo, e não “{ $text }”.
imported-on-your-deal = O texto não diz o jogo, então usei o que você estava jogando.
no-files = Não posso enviar arquivos aqui sem a permissão Anexar arquivos. Peça no privado.
import-convention = Li cada jogada para coluna vazia como { $convention ->
    [one_card] uma carta (convenção do Freecell Solver).
    [cells_plus_one] até as células vazias mais uma (convenção de Michael Keller).
   *[longest_run] a maior sequência que cabe.
}
import-no-game = Mande o número do jogo e as jogadas, como `/import 617 83 53`, ou um layout de 52 cartas. Cole ou anexe um arquivo de texto.
import-positions-only = São posições de um solucionador, sem jogadas. Rode de novo com `-m` ou `-sam` e envie a saída.
import-unknown-form = Não conheço o formato da linha { $line }. Leio número de jogo com jogadas como `52 3a 8h`, layout de 52 cartas e a saída do Freecell Solver.
import-no-start = Vejo jogadas, mas não de qual jogo são. Comece pelo número, como `#617`, ou pelo layout.
import-deal-or-move = { $number } é um jogo ou uma jogada? Comece com # e o número do jogo: `#{ $number }`, se for esse.
import-several-games = Outra partida começa na linha { $line }. Envie uma por vez.
import-unknown-text = Na linha { $line }, “{ $word }” não é carta nem jogada que caiba ali. Jogadas são como `52 3a 8h`, e cartas, como `10♦` ou `TD`.
import-from-zero = A linha { $line } tem uma coluna 0. Parece que essas jogadas contam as colunas do 0, e eu conto do 1. Some 1 a cada coluna e envie de novo.
import-unlabelled-top = A linha { $line } parece ter as células e as bases. Ponha cada grupo numa linha com rótulo, como `Células: QS 2D` e `Bases: AS`, e envie de novo.
import-unused = { $moves ->
    [1] Sobrou 1 jogada após a vitória.
   *[other] Sobraram { $moves } jogadas após a vitória.
}
import-guessed-deal = Entendi o { $number } do título como o jogo. Se não for, comece pelo número certo, como `#617`.
import-passed-line = “{ $text }” (linha { $line })
import-passed-more = mais { $lines }
import-passed-over = Pulei como título ou comentário: { $lines }. Jogadas são como `52`, e opções, como `difícil`, `2 células` ou `automático desligado`.
import-doubled = Repetidas: { $cards }.
import-missing = Faltando: { $cards }.
import-wrong-cards = O layout precisa das 52 cartas, uma vez cada. Corrija e envie de novo.
import-unclear-layout = As cartas estão certas, mas com { $lines ->
    [1] 1 linha
   *[other] { $lines } linhas
} não sei as colunas. Escreva 8 linhas, uma por coluna, começando com `:`.
import-too-many-cells = Esse layout tem { $cells } células, e uma mesa tem até { $limit }. Tire as outras.
import-bad-move = A jogada { $number }, “{ $move }”, não vale em nenhuma convenção. { $reason }
import-too-big = É muita coisa para ler. Aceito uma partida de até 5.000 jogadas, com poucas páginas de notas, em até { $kilobytes } kB. Envie só o jogo e as jogadas, em texto simples.
import-not-text = Esse arquivo não é texto simples. Salve como .txt ou cole a partida.
import-not-utf8 = A linha { $line } tem um caractere que não é UTF-8. Salve como UTF-8 ou cole a partida.
import-no-download = Não consegui baixar o arquivo. Envie de novo ou cole a partida.

## The board in sentences

speech-card = { $rank ->
    [1] ás
    [11] valete
    [12] dama
    [13] rei
   *[other] { $rank }
} de { $suit ->
    [C] paus
    [D] ouros
    [H] copas
   *[S] espadas
}
speech-empty = vazia
speech-cell = { $name } { $card }
speech-cells = Células: { $cells }.
speech-homes = Base: { $cards }.
speech-columns = Colunas, a partir da carta livre.
speech-column = { $name }: { $cards }.

## Discord and Telegram

profile-description =
    FreeCell para você e seu grupo. Resolva o desafio diário e acompanhe a turma, aposte corrida ou jogue com todos na mesma mesa. Todo jogo tem solução, e há dicas, desfazer e tutorial.

    Envie /start para começar.
profile-short = FreeCell para você e seu grupo: desafio diário, corridas e uma mesa para jogar juntos.
table-shown = Está na mesa.

## Ways to the touch table, and what is said differently there

link = 🖐 Sua mesa touch. Este link dá acesso à sua conta, então não o compartilhe. Vale uma vez, por { $life }.
link-elsewhere = O link da sua mesa touch é só seu, então envio no privado.
no-page = Quem cuida deste bot não ativou a mesa touch. Dá para jogar tudo aqui: /board.
dealt-on-page = Arraste ou toque numa carta.
no-game-on-page = Sem partida ainda. Toque em Jogar.
nothing-to-undo-on-page = Nada para desfazer: este é o início. Faça uma jogada antes.
nothing-to-redo-on-page = Nada para refazer: só dá para recuperar jogadas depois de Desfazer ou Reiniciar.
illegal-stays-home-on-page = Carta na base não sai mais. Para voltar uma jogada, toque em Desfazer.
illegal-already-won-on-page = Partida já vencida. Comece outra pelo Menu, ou toque em Desfazer para reabrir esta.
illegal-game-too-long-on-page = O limite é de { $limit } jogadas por partida. Desfaça algumas ou recomece pelo Menu.
deal-cells-on-page = Uma mesa tem de 1 a { $most } células. Escolha entre elas.
deal-easy-cells-on-page = Fácil e Expert têm { $cells } células. Escolha essa quantidade, ou Aleatório.
too-long-on-page = Isso passa de { $limit } caracteres, então nada foi feito. Uma partida inteira vai na caixa de colar.
stale-button-on-page = Esse botão é antigo, então nada aconteceu. Escolha de novo no Menu.
stale-game-on-page = Essa partida não existe mais. No Menu, veja o histórico ou comece outra.
stale-pile-on-page = A { $place } mudou, então nada se moveu. Olhe de novo e jogue.
failed-on-page = Desculpe, algo deu errado aqui. Tente de novo.
solver-unknown-on-page = 🤔 Não descobri a tempo se esta posição tem solução. Continue ou desfaça, e pergunte de novo.
rescue-impossible-on-page = { $certain ->
    [yes] Esta mesa não tinha solução nem no início.
   *[no] Posição perdida, e não achei uma anterior com vitória garantida.
} Recomece pelo Menu.
race-closed-on-page = Essa corrida acabou. Comece outra em Novo jogo, no Menu.
invitation-taken-on-page = Outra pessoa já aceitou esse convite. Crie o seu em Novo jogo, no Menu.
invitation-forward-on-page = Envie isto a uma pessoa e toque em Entrar quando quiser começar. O placar de vocês fica em Estatísticas.
zone-unreadable-on-page = Não conheço o fuso “{ $text }”. Escolha uma cidade em Fuso horário.
table-won-on-page = Mesa vencida. Nova mesa abre a próxima.
table-not-in-channel-on-page = Essa mesa é de um chat onde não vi você. Toque numa carta dela por lá e abra de novo.
puzzle-out-of-range-on-page = Os enigmas vão de 1 a { $highest }. Digite um desses ou escolha um nível.
no-moves-yet-on-page = Ainda não há jogadas para ver. Jogue um pouco ou escolha uma partida no Histórico.
nothing-to-review-on-page = Não achei essa partida para analisar. Escolha no Histórico.
date-out-of-range-on-page = Há desafios de { $first } a { $last }. Escolha um no calendário.
race-terms-on-page = { $par }
rules-example-on-page = {""}
table-how-on-page = Todos do chat também podem jogar aqui.
game-put-aside-on-page = Essa partida foi guardada e deu lugar a outra.
stuck-on-page = 🚧 Não há mais jogadas. Toque em Desfazer.
restarted-on-page = De volta ao início. Refazer recupera suas jogadas.
challenge-rules-on-page = { $daily ->
    [yes] Vence quem usar menos jogadas.
   *[no] Vence o menor tempo.
} Desfaça à vontade; dicas pesam no ranking.
solver-lost-on-page = 🚫 Posição perdida. Toque em Resgate para voltar até onde ainda dava para vencer.
warning-on-page = ⚠️ Não dá mais para vencer. Use Desfazer ou Resgate.
table-overtaken-on-page = Alguém jogou antes, e sua carta voltou.
top-empty-on-page = Ninguém no ranking ainda. Vença o desafio e saia na frente.
lesson-choose-on-page = Você também pode arrastar a carta até onde quiser. Arraste **{ $tap }** para a Q♠. Isso esvazia a coluna.
lesson-done-on-page = 🎓 **As regras são só essas!** Numa partida de verdade, as cartas seguras vão sozinhas para a base. Vamos à primeira vitória?
lesson-nudge-on-page = Boa ideia, mas nesta lição a carta é { $card }: siga o fio dourado.
table-heading-on-page = Juntos{ $turns ->
    [yes] , por turnos
   *[no] {""}
}
deal-unreadable-on-page = “{ $text }” não é um jogo. Digite um número, como 617, ou deixe vazio para sortear.
top-rule-daily-on-page = Menos jogadas, depois menor tempo. Partidas com ajuda ficam abaixo.
puzzle-pass-on-on-page = Passe adiante: o número dele é { $number }.
illegal-cells-full-on-page = As células estão cheias. Libere uma antes, ou desfaça.
not-a-member-on-page = { $why ->
    [left] Você saiu do ranking, das corridas e da mesa desse grupo. Dá para reentrar em Ajustes.
    [removed] Um admin tirou você do ranking, das corridas e da mesa desse grupo. Suas partidas seguem valendo.
    [hidden] Quem cuida deste bot ocultou você, então nada seu é postado. Suas partidas seguem valendo.
   *[absent] O ranking, as corridas e a mesa desse grupo são para quem está nele. Se é seu caso, toque em Jogar por lá.
}
joined-on-page = 👋 Agora { $group } vê seu nome, progresso no desafio, resultados e ofensiva. Dá para sair em Ajustes.
puzzle-unreadable-on-page = “{ $text }” não é um enigma. Digite um número, como 12, ou escolha um nível.
import-no-game-on-page = Cole o número do jogo e as jogadas, como `#617 83 53`, ou um layout de 52 cartas.

## The page's screens

screen-new = Novo jogo
screen-history = Histórico
screen-review = Análise
screen-stats = Estatísticas
screen-rankings = Ranking
screen-settings = Ajustes
screen-message = FreeCell
screen-result = Seu resultado
screen-this-game = Esta partida
screen-resume = Voltar à sua partida
screen-table = Mesa coletiva
screen-cells = Células
screen-deal-kind = { $kind ->
    [easy] Fácil
    [expert] Expert
    [next] Próximo
   *[random] Aleatório
}
screen-deal-number = Nº do jogo
screen-deal = Jogar
screen-puzzle = Enigma
screen-puzzle-number = Nº do enigma
screen-open = Abrir
screen-friends = Com a turma
screen-play-with = { $what ->
    [race] Corrida
    [series] { $deals } jogos
   *[table] Mesa
}
screen-more = Mais modos de jogo
screen-invite = Convidar para uma corrida
screen-use-zone = Usar { $zone }
screen-in-form = Quem se superou
screen-margin = por { $moves }
screen-deals-won = { $won }/{ $legs } jogos
screen-paste = Cole uma partida ou layout
screen-earlier = Anterior
screen-later = Próximo
screen-whose = Qual ranking
screen-when = Período
screen-everyone = Todos
screen-period = { $kind ->
    [day] Dia
    [week] Semana
    [month] Mês
   *[all] Geral
}
screen-players = { $players ->
    [1] 1 pessoa
   *[other] { $players } pessoas
}.
screen-points = { $points ->
    [1] 1 ponto
   *[other] { $points } pontos
}
screen-home = { $home }/52 na base
screen-play-it = Jogar este jogo
screen-costs = Ver onde perdi jogadas
screen-judging = Vendo onde você perdeu jogadas…
screen-sound = **Som** neste aparelho.
screen-next-game = Vale a partir da próxima partida.
screen-in-chat = No chat
screen-groups = Seus grupos
screen-groups-see = Aqueles em que você está veem seu nome, progresso no desafio, resultados e ofensiva.
screen-data = Seus dados
screen-forget = Apagar meus dados
figure-streak = ofensiva
figure-longest-streak = maior ofensiva
figure-puzzles = Enigmas
figure-solved = acertos
figure-first-tries = seguidos de primeira
figure-name = { $name ->
    [played] Partidas
    [won] Vitórias
    [assisted] Com ajuda
    [best] Recorde
    [mean] Média
   *[time] Melhor tempo
}

## The touch table. The page fills in these placeholders itself, so they can't choose a plural.

page-menu = Menu
page-standings = Placar
page-hint = Dica
page-undo = Desfazer
page-redo = Refazer
page-close = Fechar
page-copy = Copiar
page-copied = Copiado.
page-not-copied = Este app não me deixa copiar. Selecione e copie manualmente.
page-send = Enviar
page-save = Salvar arquivo
page-try-again = Repetir
page-paste-link = Ou cole o link aqui
page-outdated = Página desatualizada. Recarregue: sua partida está salva.
page-slider = Jogadas feitas
page-move-of = Jogada { $move } de { $moves }
page-step-back = Jogada anterior
page-step-on = Próxima jogada
page-run = Rodar ou pausar
page-play-on = Jogar daqui
page-retry = Tentar de novo
page-connecting = Conectando…
page-saving = Salvando…
page-working = Um instante…
page-too-many = Você tem mesas demais abertas. Feche uma, e esta se conecta.
page-time-left = Prazo: { $time }
page-offline = Sem conexão. Reconectando…
page-offline-unsaved = Sem conexão, e sua última jogada pode não estar salva. Reconectando…
page-sign-in = Esta mesa precisa de um novo link: cada um vale uma vez, por poucos minutos. Envie /open no chat para receber outro.
page-signed-out = Sua sessão foi encerrada. Envie /open no chat para ter um novo link.
page-blocked = Quem cuida deste bot bloqueou você, então não dá para jogar.
local-sign-in = Esta mesa precisa de um novo link. Pare o servidor e rode de novo para obter um. Suas partidas estão salvas.
page-open-again = Não consegui conectar você. Feche a mesa e abra de novo, ou envie /open no chat para ter um link.
page-keys = Teclas: 1–8 ou A–D pega as cartas, e um segundo lugar, ou H para a base, as solta. A mesma tecla duas vezes escolhe por você. ↑ ↓ pegam mais ou menos cartas, e Esc cancela. ← → e Enter também valem. U é Desfazer, R Refazer, ? Dica, S Placar e M Menu.
page-table = Mesa de FreeCell
page-pile = { $place }: { $cards }
page-empty = vazia
page-selected = Você pegou { $cards }. Destinos: { $places }.
page-moved = { $cards } para { $place }.
page-went-home = Para a base: { $cards }.

## The terminal

terminal-greeting = Digite /new para jogar, `5 2` para mover, /help para mais. Para apertar um botão, digite o nome dele, como `!1`. Ctrl-D sai.
