# Portuguese, model-translated from en.ftl, which explains the variables.

hello = Olá! Pergunte-me sobre as coleções com as suas próprias palavras, ou envie a foto de um objeto.
thanks = De nada! Pergunte de novo quando quiser.
help =
    Ajudo você a explorar as coleções deste catálogo. Posso:

    - procurar objetos por tema, aparência, autor ou número, e encontrar outros parecidos
    - encontrar o registro de um objeto a partir da sua foto
    - contar o que o catálogo diz sobre um objeto ou uma coleção
    - olhar uma imagem, ler a etiqueta e comparar registros
    - listar as coleções e contar registros
    - sugerir ideias para uma aula ou uma palestra
    - salvar registros em uma lista e criar uma aula com ficha e questionário

    O que você gostaria de ver?
unclear = Com prazer! Em que você está pensando: um animal, uma planta, um lugar, uma cor, um artista? Ou prefere que eu sugira algumas ideias?
beyond = Não posso responder a isso: sou um pequeno modelo integrado e só relato o que o catálogo diz. Para adicionar um modelo mais forte, defina `OPENAI_API_KEY`, `GEMINI_API_KEY` ou `COLLEX_CHAT_URL`, reinicie o CollEX e escolha-o no seletor de modelos.
related = Estes registros mencionam “{ $words }”.
which-record = A qual objeto você se refere? Diga-me o título, o número ou a posição na lista.
which-collection = A qual coleção você se refere?
failed = Essa consulta não funcionou. Tente de novo, ou diga de outra forma.
cut-short = Tive de parar antes de terminar. Pergunte de novo, uma coisa de cada vez.
empty = O catálogo está vazio. Carregue a amostra na página inicial, ou adicione uma coleção com `collex import`.

statistics = O catálogo contém { $records } { $records ->
        [one] registro
       *[other] registros
    } em { $collections } { $collections ->
        [one] coleção
       *[other] coleções
    }, com { $pictures } { $pictures ->
        [one] imagem
       *[other] imagens
    }.
collections-all = Há { $count } { $count ->
        [one] coleção
       *[other] coleções
    }:
collections-found = Estas coleções são as mais próximas de “{ $words }”:
collections-none = Não encontrei nenhuma coleção para “{ $words }”.
collection-size = A coleção { $collection } tem { $count } { $count ->
        [one] registro
       *[other] registros
    }.
within = Procurei apenas em { $collection }.

count = Há { $count } { $count ->
        [one] registro
       *[other] registros
    } para “{ $words }”.
count-none = Nenhum registro contém as palavras “{ $words }”. Ainda assim, posso procurar nas imagens.
count-all = Registos contados: { $count }.
count-value = Contam-se os registos que o têm como «{ $labels }»; { $count } mencionam-no em algum lugar.
count-blanks = Registos sem esse dado: { $count }.
dated = Considerei apenas os registos datados «{ $words }».
only = Considerei apenas os registros que atendem a “{ $words }”.
left-out = Não consegui levar em conta “{ $words }”; esta resposta o ignora.
count-part = Para “{ $words }”, considerei os registros que o têm em “{ $labels }”.
count-each = Registros de cada termo em separado:
count-by-look = Não consigo contar “{ $words }”: nenhum registro tem essas palavras, talvez porque o catálogo esteja em outra língua. Procurei nas imagens.
rights-shared = Não há direitos registrados para { $record }. Para { $collection }, o catálogo indica:
sorted = Estão ordenados, «{ $words }» primeiro.
found = Aqui está o que encontrei para “{ $words }”.
found-by-look = O catálogo não tem nenhum registro com as palavras “{ $words }”. Estes objetos são apenas parecidos.
found-first = O primeiro é { $record }.
found-nearest = Não encontrei nada que corresponda claramente a “{ $words }”. Isto é apenas o mais próximo.
found-none = Não encontrei nada para “{ $words }”. Tente outras palavras, ou peça-me ideias.
listed = Aqui estão alguns registros para começar.
more = Aqui estão mais alguns.
more-nearest = Aqui estão mais alguns, embora sejam apenas os mais próximos.
more-none = Não há mais nenhum.
more-offer = Peça mais para ver o resto.
similar = Estes são os mais parecidos com { $record }.
similar-none = Não encontrei nada parecido.
photo-same = É muito provável que a sua foto mostre { $record }.
photo-similar = Não tenho certeza de que o objeto da sua foto esteja no catálogo. Estes são os mais parecidos, e o mais próximo é { $record }.
photo-nearest = Nada no catálogo se parece muito com a sua foto. Isto é apenas o mais próximo.
ideas = Aqui estão algumas ideias, todas apoiadas em registros do catálogo. Escolha uma para vê-los:
ideas-none = Não encontrei nada no catálogo para “{ $words }”. Quer tentar outro tema?

record = Isto é o que o catálogo diz sobre { $record }, da coleção { $collection }:
record-best = Há vários registros possíveis, por isso escolhi o que melhor corresponde.
record-longer = O registro também tem textos mais longos que você pode me pedir: { $labels }.
missing = { $topic ->
        [maker] Não há autor registrado para { $record }.
        [date] Não há data registrada para { $record }.
        [material] Não há material registrado para { $record }.
        [size] Não há medidas registradas para { $record }.
        [place] Não há local registrado para { $record }.
       *[other] O catálogo não diz isso sobre { $record }.
    }
missing-instead = O seu registro na coleção { $collection } indica, porém:

look = Olhei a imagem de { $record }. Isto é uma leitura automática e não vem do catálogo:
look-photo = Olhei a sua foto. Isto é uma leitura automática:
look-again = Olhei de novo, mais de perto. Isto é uma leitura automática:
look-no-text = Não consegui ler nenhum texto na imagem.
look-not-found = Não consegui distinguir isso na imagem.
look-marked = Está marcado na imagem.
look-roughly = As marcas na imagem mostram aproximadamente onde.
look-english = O modelo que olha as imagens só responde em inglês.
look-failed = Não consegui olhar a imagem: { $cause }
look-catalogue = O catálogo diz:
no-picture = O catálogo não tem imagem de { $record }.
sure = Eu só transmito o que o catálogo diz e o que a busca encontra. Abra um registro para conferir.
compare = Aqui estão os registros, lado a lado:
compare-odd = A julgar pelas imagens, o que destoa é { $record }.
compare-no-odd = A julgar pelas imagens, nenhum se destaca.
compare-which = Quais registros devo comparar? Indique de dois a cinco, pelo título ou pela posição na lista.
kin = Estes registros de outras coleções estão relacionados com { $record }:
kin-none = Não encontrei nada em outras coleções que esteja relacionado com { $record }.
kin-look = de aparência semelhante
each = Isto é o que o catálogo diz sobre cada um:
each-missing = não consta

saved-one = Salvei { $record } na sua lista “{ $words }”.
saved = Salvei estes na sua lista “{ $words }”.
saving-failed = Não consegui salvar: { $cause }
list-elsewhere = Só posso acrescentar a uma lista. Para ver, ordenar ou encurtar uma, abra “Listas” no topo da página.
lesson = Criei uma aula sobre “{ $words }” ({ $age } anos, { $minutes } minutos) com estes objetos. Abra-a para editar, imprimir a ficha ou jogar o questionário.
lesson-failed = Não consegui criar essa aula: { $cause }
lesson-topic = Com prazer! Diga o tema na mesma mensagem, por exemplo “Crie uma aula de 45 minutos sobre frutas para crianças de dez anos”.
lesson-has-all = Essa aula já tem ficha, slides e questionário. Abra-a, ou diga um novo tema.

ask-more = Mostre-me mais
ask-first = Fale-me do primeiro
ask-like-first = Mais como o primeiro
ask-compare = Compare os três primeiros
ask-oldest = Qual destes é o mais antigo?
ask-details = Fale-me mais sobre ele
ask-maker = Quem o fez?
ask-date = Quando foi feito?
ask-size = Qual é o tamanho dele?
ask-similar = Mostre-me objetos parecidos
ask-kin = O que está relacionado com ele em outras coleções?
ask-collection = Fale-me da coleção dele
ask-describe = Descreva a imagem
ask-read = Leia a etiqueta dele
ask-again = Tem certeza? Olhe de novo
ask-browse = Mostre-me o que há nesta coleção
ask-collections = Quais coleções existem?
ask-ideas = Sugira algumas ideias
ask-total = Qual é o tamanho do catálogo?

label-artist = Artista
label-condition = Estado
label-contacts = Contatos
label-creator = Autor
label-culture = Cultura
label-date = Data
label-description = Descrição
label-dimensions = Dimensões
label-licence = Licença
label-provenance = Proveniência
label-source = Fonte
label-subjects = Temas
label-year = Ano
