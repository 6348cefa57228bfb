# Model-translated from the English file.

## The form and the editor

nav-lessons = Aulas
lesson = Aula
lessons-title = Criar uma aula
lessons-lead = Indique um tema. Você recebe objetos das coleções, uma ficha, slides e um quiz, e pode editar tudo.
lessons-own = Suas aulas
lesson-from-list = Com os objetos da lista “{ $title }”
lesson-make = Criar a aula
lesson-topic = Tema
lesson-age = Idade
lesson-minutes = Minutos
lesson-about = { $age } anos · { $minutes } minutos
lesson-introduction = Introdução
lesson-objects = Objetos
lesson-see = Uma pergunta para observar
lesson-think = Uma pergunta para pensar
lesson-story = Para contar depois (no slide e no gabarito)
lesson-spare = Mais da lista
lesson-open-list = Abrir a lista
lesson-add = Adicionar: { $what }
lesson-up = Mover para cima: { $what }
lesson-down = Mover para baixo: { $what }
lesson-activities = Atividades e tempos
lesson-activity-text = Instrução
lesson-activity-add = Adicionar atividade
lesson-timing-hint = A aula dura o mesmo que suas atividades. Altere os minutos no topo para alongar ou encurtar todas.
lesson-worksheet = Ficha de atividades
lesson-key = Plano e gabarito
lesson-slides = Slides
lesson-quiz = Quiz
lesson-download = Baixar para usar off-line
lesson-replace = Substituir
lesson-question = Pergunta { $number }
lesson-question-add = Adicionar pergunta
lesson-quiz-hint = As respostas vêm do catálogo. Só há pergunta quando exatamente uma opção é correta.
lesson-write = Escrever o texto com { $model } · envia para { $host }
lesson-write-hint = O modelo recebe o tema, a idade e os registros dos objetos. Pode levar um minuto. O que você escreveu permanece.
lesson-written = Texto de { $model }, conferido com o catálogo. Frases omitidas: { $number }. Leia antes da aula.
lesson-templates = Substituir todo o texto pelos textos padrão
lesson-saved = Salvo.
lesson-delete = Excluir esta aula

## Sheets and slides

lesson-print = Imprimir
lesson-back = Voltar à aula
lesson-name = Nome
lesson-date = Data
lesson-guess = Adivinhe primeiro. Depois confiram juntos na legenda.
lesson-ask-who = Quem fez?
lesson-ask-when = Quando?
lesson-open-questions = As perguntas para observar e pensar não têm resposta única: peça que apontem em que se baseiam. Os dados pedidos na ficha estão em negrito.
lesson-label = Ver a legenda
lesson-answer = Ver a resposta
lesson-full-screen = Tela cheia

## The quiz

quiz-kind-detail = Achar o detalhe
quiz-kind-odd_one_out = O intruso
quiz-kind-date_order = Ordem cronológica
quiz-kind-who = Quem?
quiz-kind-where = Onde?
quiz-detail = De qual imagem é este detalhe?
quiz-odd_one_out = Três destes têm “{ $field }: { $value }” na legenda. Qual é o intruso?
quiz-odd_one_out-date = Três destes são dos anos { $years }. Qual é o intruso?
quiz-date_order = Coloque em ordem, do mais antigo ao mais recente.
quiz-who = Quem fez isto?
quiz-where = Que lugar consta na legenda, em “{ $field }”?
quiz-detail-alt = Um detalhe de uma das imagens
quiz-check = Conferir minhas respostas
quiz-again = Jogar de novo
quiz-right = Certo!
quiz-wrong = Não foi dessa vez. A resposta é: { $answer }
quiz-score = Acertos:
quiz-changed = O quiz mudou ou falta uma resposta. Responda a todas de novo.
quiz-empty = Este quiz ainda não tem perguntas. São precisos vários objetos com imagens grandes, ou com datas, autores ou lugares certos.

## Problems

problem-no-lesson = Essa aula não existe. Pode ter sido excluída ou ser de outro navegador.
problem-lesson-topic = Dê um tema à aula.
problem-lesson-nothing = Nada com imagem corresponde claramente a este tema. Tente outras palavras ou crie a aula a partir de uma lista.
problem-lesson-pictures = Uma aula precisa de pelo menos um objeto com imagem.
problem-lesson-question = Estes objetos não permitem outra pergunta assim com resposta única. Tente outro tipo ou adicione objetos.
problem-many-lessons = Você tem aulas demais. Exclua uma primeiro.
problem-lesson-changed = A aula foi alterada no mesmo instante. Tente de novo.

## Templates. They speak to pupils, and must fit any object: a painting, a crystal, a photograph or a bee.

lesson-activity-welcome = Para começar
lesson-activity-look = Olhar de perto
lesson-activity-compare = Comparar
lesson-activity-create = Sua vez
lesson-activity-quiz = Quiz
lesson-activity-close = Para terminar
lesson-activity-own = Atividade
lesson-do-quiz = Você olhou com atenção? Cada pergunta tem só uma resposta certa.

## Up to 7 years

lesson-young-introduction = Hoje o nosso tema é “{ $topic }”. Vamos ver imagens de um museu. O que você descobre?
lesson-young-welcome = Feche os olhos e pense em “{ $topic }”. O que você vê? Conte a quem está ao seu lado.
lesson-young-look = Olhe cada imagem enquanto contamos até dez. Depois diga, desenhe ou escreva o que achou.
lesson-young-compare = Escolha duas imagens. O que é igual? O que é diferente?
lesson-young-create = Faça o seu desenho sobre “{ $topic }” para o museu da turma.
lesson-young-close = De qual imagem você mais gostou? Aponte e diga por quê.
lesson-young-see-1 = Que cores você vê?
lesson-young-see-2 = Que formas você encontra? Desenhe uma.
lesson-young-see-3 = Ache algo bem pequeno. Faça um círculo em volta.
lesson-young-see-4 = O que você vê primeiro?
lesson-young-see-5 = Onde é claro? Onde é escuro?
lesson-young-think-1 = O que isso lembra?
lesson-young-think-2 = Como seria tocar nisso?
lesson-young-think-3 = Dê um nome novo a isso.
lesson-young-think-4 = Se pudesse falar, o que diria?
lesson-young-think-5 = Para quem você mostraria? Por quê?

## From 8 to 12 years

lesson-middle-introduction = Hoje você é detetive de museu, e o seu caso é “{ $topic }”. Olhe com calma, junte pistas e diga sempre por que pensa assim.
lesson-middle-welcome = Em dupla, listem cinco palavras sobre “{ $topic }”. O que um museu poderia guardar sobre isso, e por quê?
lesson-middle-look = Observe cada objeto em silêncio por meio minuto. Responda na ficha e dê seus palpites antes de vermos a legenda.
lesson-middle-compare = Escolha os dois objetos que parecem mais diferentes. Encontre duas diferenças e algo em comum.
lesson-middle-create = O que falta na nossa exposição “{ $topic }”? Desenhe e escreva uma legenda que convide a olhar de perto.
lesson-middle-close = Complete a frase: “No começo eu achava…, mas agora eu acho…”. Qual objeto fez você mudar de ideia?
lesson-middle-see-1 = Anote três coisas que você vê. Comece pela maior.
lesson-middle-see-2 = Ache um detalhe que outros talvez não notem. Circule e descreva.
lesson-middle-see-3 = Que formas, linhas ou padrões você encontra? Algum se repete?
lesson-middle-see-4 = Descreva de modo que alguém possa desenhar sem ver.
lesson-middle-see-5 = Para onde o seu olhar vai primeiro? O que o atrai?
lesson-middle-think-1 = O que isso revela sobre o nosso tema, “{ $topic }”?
lesson-middle-think-2 = Por que alguém quis guardar isto? O que faz você pensar assim?
lesson-middle-think-3 = O que a imagem não conta? Escreva uma pergunta para o museu.
lesson-middle-think-4 = Dê um título novo. Que pista deu essa ideia?
lesson-middle-think-5 = Em que se parece com algo da sua vida, e em que é diferente?

## From 13 years

lesson-older-introduction = Estes objetos são suas fontes sobre “{ $topic }”. Separe o que você observa, o que deduz e o que precisaria investigar.
lesson-older-welcome = Anote algo em que você acredita sobre “{ $topic }” e uma pergunta em aberto. Que evidências a resolveriam?
lesson-older-look = Estude cada objeto antes de ler a legenda. Primeiro descreva, depois interprete. Por fim, confira suas hipóteses no catálogo.
lesson-older-compare = Escolha dois objetos que mostram “{ $topic }” de modos diferentes. O que explicaria a diferença? Use detalhes como apoio.
lesson-older-create = Planeje uma pequena exposição sobre “{ $topic }”. Escolha e ordene os objetos, dê um título e escreva um texto de parede de cerca de 60 palavras.
lesson-older-close = Volte à sua pergunta inicial. O que estes objetos responderam, e o que falta nesta seleção?
lesson-older-see-1 = Descreva em duas frases, sem interpretar.
lesson-older-see-2 = Como se estrutura? Observe proporções, simetria e contrastes.
lesson-older-see-3 = Que indícios apontam seu material, tamanho ou origem?
lesson-older-see-4 = Que detalhe você só notou ao olhar de novo?
lesson-older-see-5 = O que esta vista destaca, e o que deixa de fora?
lesson-older-think-1 = Que afirmação sobre “{ $topic }” ele poderia sustentar? Cite as evidências.
lesson-older-think-2 = Para quem e com que fim pode ter sido feito ou coletado?
lesson-older-think-3 = É confiável como fonte? Com o que você o confrontaria?
lesson-older-think-4 = Como o título orienta o seu olhar? Sugira outro.
lesson-older-think-5 = Argumente a favor ou contra mantê-lo num museu.
