# Model-translated from the English file.

language-name = Português

## Every page

skip = Ir para o conteúdo
nav = Menu principal
nav-ask = Perguntar
nav-collections = Coleções
nav-search = Explorar
nav-chats = Conversas
language = Idioma
curators = Curadores
to-start = Ir para a página inicial
records = { $count ->
    [one] { $number } registro
   *[other] { $number } registros
}
collections = { $count ->
    [one] { $number } coleção
   *[other] { $number } coleções
}
ideas = { $count ->
    [one] { $number } ideia
   *[other] { $number } ideias
}

## The start page

start-title = O que você gostaria de ver?
start-lead = Pergunte com as suas palavras ou mostre uma foto. As respostas vêm com os próprios objetos.
examples = Perguntas de exemplo
prompt-show = Mostre-me { $theme }
prompt-count = Quantos registros mencionam { $theme }?
prompt-collections = Quais são as coleções?
prompt-abilities = O que você pode fazer?
all-collections = Todas as coleções
continue = Continuar uma conversa

## The empty catalogue

welcome-eyebrow = Boas-vindas
welcome-title = As prateleiras ainda estão vazias
sample-title = Experimentar a amostra
sample-lead = O CollEX traz três pequenas coleções didáticas. São desenhos, não fotografias de objetos reais, e ficam prontas em instantes.
sample-load = Carregar a amostra
sample-importing = Desenhando a amostra…
sample-failed = Não foi possível carregar a amostra: { $message }
import-title = Importar a sua
import-here = Envie uma tabela e as suas imagens, e confira tudo antes de importar.
import-open = Importar no navegador
import-lead = Ou coloque uma tabela com as colunas id, title e image em uma pasta, junto das suas imagens. As demais colunas viram campos.
import-from-source = Em uma cópia do código-fonte:
import-then = Execute isto em um terminal e recarregue a página. O servidor pode continuar em execução.

## Downloads and indexing

progress = Progresso
downloading = Baixando { $model }: { $done } de { $total } MB
preparing = Preparando { $model }
model-failed = { $model } não está disponível. { $message }
indexing = Indexando para a busca por aparência; pendentes: { $number }. A busca por palavras já funciona.
all-ready = Tudo pronto.

## Collections and records

collection = Coleção
licence = Licença
source = Fonte
contacts = Contato
no-picture = Sem imagem
full-size = Abrir em tamanho real
as-json = Este registro em JSON
similar = De aparência semelhante
ask-about = Perguntar sobre este objeto
prompt-about = Fale sobre { $title } ({ $identifier })
pages = Páginas
page-of = Página { $page } de { $pages }
page-number = Página { $page }
previous = Anterior
next = Próxima

## Looking at pictures

views = Vistas
view-number = Vista { $number }
look-title = Olhar de perto
look-words = Pergunte sobre a imagem ou cite algo nela
look-ask = Perguntar
look-locate = Apontar
look-caption = Descrever
look-describe = Descrever em detalhe
look-read = Ler o texto
look-detect = Encontrar elementos
look-search = Buscar semelhantes
look-again = Olhar de novo
look-remote = { $model } · a imagem é enviada para { $host }
looking = Olhando a imagem…
crop = Escolher uma área
crop-drag = Arraste um retângulo sobre a imagem ou altere estas porcentagens.
crop-type = Indique a área em porcentagem da imagem.
crop-left = Esquerda
crop-top = Topo
crop-width = Largura
crop-height = Altura
machine-read = Leitura automática
machine-read-hint = Um modelo viu isto na imagem. Pode estar errado e não faz parte do catálogo.
sight-caption = Descrição
sight-text = Texto na imagem
sight-things = Elementos da imagem
sight-named = Procurado: { $names }
sight-closer = Visto de perto:
sight-no-text = Nenhum texto foi encontrado.
sight-nothing = Nada foi encontrado.
sight-approximate = Os retângulos são aproximados.
sight-english = Este modelo só responde em inglês.

## Comparing

compare = Comparar
compare-title = Lado a lado
compare-choose = Escolha de dois a cinco registros.
compare-pick = Comparar: { $title }
compare-clear = Limpar
compare-more = Adicionar um registro
compare-add = Adicionar
compare-differs = difere
compare-differences = { $count ->
    [one] { $number } campo difere.
   *[other] { $number } campos diferem.
}
compare-odd = O de aparência mais diferente
compare-open = Comparar todos os campos
compare-json = Esta comparação em JSON
compare-too-many = É possível comparar no máximo cinco registros. Estes são os cinco primeiros.
compare-gone = Alguns dos registros escolhidos não estão mais disponíveis.
role-description = Descrição
role-number = Número de inventário
role-size = Dimensões

## Explore

search = Buscar
search-title = Explorar o catálogo
search-within = Buscar nesta coleção
search-placeholder = Palavras, um número ou a aparência
search-total = { $count ->
    [one] { $number } registro contém estas palavras.
   *[other] { $number } registros contêm estas palavras.
}
search-total-and-alike = { $count ->
    [one] { $number } registro contém estas palavras; os demais combinam pela aparência.
   *[other] { $number } registros contêm estas palavras; os demais combinam pela aparência.
}
search-nearest-too = Estes não correspondem. São apenas os mais próximos depois dos anteriores.
search-alike = O mais parecido vem primeiro.
search-nothing = Nada foi encontrado. Tente menos palavras, ou outras.
mode = Buscar por
mode-both = Palavras e aparência
mode-words = Só palavras
mode-looks = Só aparência
mode-titles = Sentido dos títulos
search-alike-sorted = Estes registros combinam pela aparência.
search-too-narrow = Nenhum registro atende a tudo isso. Tente remover um filtro.
focus = Detalhe
focus-placeholder = Um detalhe da imagem
drop-photo = (ou solte aqui)
focus-region = A área mais parecida com o detalhe
more-like = Mais como este
less-like = Menos como este
chip-like = Como { $title }
chip-unlike = Diferente de { $title }
chip-crop = Área da imagem
remove = Remover: { $what }
start-over = Recomeçar
why-exact = Título ou número exato
why-look = Encontrado pela aparência
why-words = Encontrado em: { $fields }
why-words-and-look = Encontrado pela aparência e em: { $fields }
why-some-words = Algumas palavras em: { $fields }
sorted = Ordem: { $order }
sort-best = Relevância
sort-catalogue = Como no catálogo
sort-oldest = Mais antigos primeiro
sort-newest = Mais recentes primeiro
sort-title = Por título
sort-tallest = Mais altos primeiro
sort-smallest = Menores primeiro

## Facets and conditions

narrow = Filtros
more = Mais…
blank = Não informado
undated = Sem data
yes = Sim
no = Não
rarer-values = { $count ->
    [one] e { $number } valor menos frequente
   *[other] e { $number } valores menos frequentes
}
histogram = Registros por data
undated-records = { $number } sem data
year-bc = { $year } a.C.
date-from = De
date-from-example = 500 a.C.
date-to = Até
date-to-example = 1880
any-licence = Qualquer
condition = Outra condição
condition-hint = Um campo, um de = != < <= > >= e um valor
apply = Aplicar
field-any = Qualquer campo
field-collection = Coleção
field-culture = Cultura
field-date = Data
field-decade = Década
field-height = Altura
field-id = Identificador
field-licence = Licença
field-maker = Autor
field-material = Material
field-picture = Com imagem
field-place = Local
field-subject = Tema
field-title = Título
test-is = { $field }: { $value }
test-is-not = { $field }: exceto { $value }
test-filled = { $field }: informado
test-before = { $field }: antes de { $value }
test-until = { $field }: até { $value }
test-after = { $field }: depois de { $value }
test-from = { $field }: a partir de { $value }
test-below = { $field }: menos de { $value }
test-at-most = { $field }: no máximo { $value }
test-above = { $field }: mais de { $value }
test-at-least = { $field }: no mínimo { $value }

## Counts and connections

count-all = Todos os registros foram contados.
count-by-conditions = Foram contados todos os registros que atendem ao seguinte.
count-by-words = Foram contados os registros com “{ $words }” no título ou em algum campo.
count-by-value = Foram contados os registros em que “{ $words }” é o valor completo de { $fields }.
count-a-field = um campo
count-mentions = { $count ->
    [one] Mais { $number } apenas o menciona.
   *[other] Mais { $number } apenas o mencionam.
}
count-show = { $count ->
    [one] Ver o registro
   *[other] Ver os registros
}
grouped-by = Agrupado por: { $field }
connections = Ligações com outras coleções
kin-look = De aparência semelhante
kin-shares = Em comum: { $value } ({ $field })

## The composer

your-message = Sua mensagem
placeholder-first = Pergunte por um objeto ou tema
placeholder-next = Faça outra pergunta
send = Enviar
stop = Parar
photo = Foto
camera = Câmera
photo-attached = Foto anexada
remove-photo = Remover a foto
your-photo = Sua foto
model = Modelo:
model-local = { $model } · roda aqui
model-remote = { $model } · envia para { $host }
no-model = Nenhum modelo de conversa está configurado. A busca continua funcionando.

## Turns

in-line = Há outras pessoas perguntando. Você é o número { $number } da fila.
kept-open-list = Abrir a lista “{ $title }”
kept-open-lesson = Abrir a aula
kept-lesson = Aula sobre “{ $topic }” · { $age } anos · { $minutes } min
working = Trabalhando nisso…
retry = Tentar de novo
edit = Editar
edit-hint = Isto substitui a resposta e tudo o que vem depois.
edit-send = Perguntar de novo
end-limited = A busca foi interrompida. Esta resposta usa o que foi encontrado até então.
end-stopped = Interrompido.
gone = não está mais disponível
withheld = Omitido, porque o catálogo não o confirma.
citation = Fonte: { $field } de { $title }
general = Conhecimento geral, não vem do catálogo
follow-ups = Perguntas para continuar
fit-nearest = Nada corresponde de fato. Estes são apenas os itens mais próximos do catálogo.
fit-similar = Estes se parecem; o mais próximo vem primeiro.
fit-same-object = É muito provável que o primeiro seja o objeto da foto.
fit-some-of = { $shown } de { $total } registros correspondentes
steps = { $count ->
    [one] { $number } consulta ao catálogo
   *[other] { $number } consultas ao catálogo
}
tool-statistics = Contagem do acervo
tool-find_collections = Busca de coleções
tool-get_collection = Leitura sobre uma coleção
tool-search_records = Busca nos registros
tool-similar_records = Busca de semelhanças
tool-get_record = Leitura de um registro
tool-count_records = Contagem de registros
tool-suggest_ideas = Busca de ideias
tool-find_connections = Busca de ligações
tool-look_at_picture = Exame de uma imagem
tool-compare_records = Comparação de registros
tool-save_to_list = Salvando em uma lista
tool-make_lesson = Criando uma aula
argument-list = lista
argument-topic = tema
argument-age = idade
argument-minutes = minutos
argument-language = idioma
argument-query = palavras
argument-collection = coleção
argument-record = registro
argument-records = registros
argument-picture = imagem
argument-question = pergunta
argument-where = apenas
argument-sort = ordenado por
argument-group_by = agrupado por
argument-focus = detalhe
argument-like = como
argument-unlike = diferente de
step-failed = não funcionou
step-nearest = nada corresponde
step-unfinished = não concluído

## Chats

new-chat = Nova conversa
chats-none = Você ainda não tem conversas.
chats-private = Só este navegador e os dispositivos que você vincular podem abrir estas conversas.
chat-title = Título da conversa
rename = Renomear
save = Salvar
delete = Excluir
delete-warning = A conversa e as suas fotos serão excluídas para sempre.
delete-confirm = Excluir esta conversa
just-now = Agora mesmo
minutes-ago = { $count ->
    [one] Há { $number } minuto
   *[other] Há { $number } minutos
}
hours-ago = { $count ->
    [one] Há { $number } hora
   *[other] Há { $number } horas
}
days-ago = { $count ->
    [one] Há { $number } dia
   *[other] Há { $number } dias
}

## Problems

problem-title = Não funcionou
problem-not-found-title = Não encontrado
problem-not-found = { $what ->
    [chat] Essa conversa não existe. Pode ter sido excluída ou pertencer a outro navegador.
   *[other] Não há nada aqui. Confira o endereço; o conteúdo pode ter sido removido.
}
problem-empty = Escreva uma mensagem ou adicione uma foto.
problem-still-answering = Esta conversa ainda está respondendo. Aguarde ou interrompa.
problem-photo-format = Não é possível ler imagens { $format }. Salve a foto como JPEG ou PNG.
problem-not-a-picture = Esse arquivo não é uma imagem. Escolha, por exemplo, um arquivo JPEG, PNG, HEIC, WebP ou TIFF.
problem-disk-full = O disco do servidor está cheio, por isso não foi possível salvar. Tudo o que foi salvo antes está seguro. Avise quem administra o site e tente de novo quando houver espaço.
problem-internal = Algo deu errado no servidor. Tente de novo; os detalhes estão no log.
problem-offline = Não foi possível acessar o servidor. Verifique a conexão e tente de novo.
problem-photo-too-large = A foto tem mais de { $number } MB. Escolha uma menor.
problem-photo-gone = A foto desta busca não está mais guardada ou pertence a outro navegador. Adicione-a de novo ou remova-a.
problem-photo-empty = Esse arquivo está vazio. Escolha a foto de novo.
problem-photo-damaged = O arquivo { $format } está danificado ou incompleto. Salve-o de novo como JPEG ou PNG.
problem-photo-pixels = A imagem tem mais de { $number } megapixels. Escolha uma menor.
problem-photo-slow = A foto demorou demais para chegar. Tente de novo.
problem-no-title = Dê um título à conversa.
problem-busy = Há perguntas demais sendo respondidas. Tente de novo em instantes.
problem-not-indexed = A busca por aparência não está pronta: as imagens ainda estão sendo indexadas. A busca por palavras já funciona.
problem-no-looks = A busca por aparência está indisponível no momento. Tente de novo ou busque só por palavras.
problem-no-words = Escreva primeiro uma pergunta ou cite o que deve ser apontado.
problem-crop = A área precisa ter tamanho e ficar dentro da imagem. Use números de 0 a 100.
problem-part-too-small = Essa área tem poucos pixels. Escolha uma maior.
problem-no-closer = A imagem tem poucos pixels para olhar mais de perto.
problem-blank = A imagem está em branco: é toda de uma só cor.
problem-lost = O arquivo da imagem foi perdido. É preciso importá-lo ou enviá-lo de novo.
problem-no-vision = Nenhum modelo de visão está configurado. Um curador pode ativar o integrado ou adicionar um provedor.
problem-stays-here = Esta foto fica neste servidor, onde não roda nenhum modelo de visão. Envie-a em uma conversa com um modelo externo.
problem-only-english = O modelo de visão integrado só entende inglês. Pergunte em inglês.
