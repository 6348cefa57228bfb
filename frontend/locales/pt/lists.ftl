# Model-translated from the English file.

## Saving

nav-lists = Listas
list-save = Salvar em uma lista
list-save-record = Salvar em uma lista: { $title }
list-untitled = Minha lista
list-saved = Salvo em “{ $list }”: { $title }
list-saved-already = Já está em “{ $list }”: { $title }
list-unsaved = Não salvo: { $title }
list-open = Abrir a lista
list-choose = Escolher uma lista
list-choose-other = Escolher outra lista
list-back = Voltar para onde estava
list-close = Fechar

## Lists

lists-title = Suas listas
lists-lead = Salve objetos com o marcador de qualquer cartão, ou peça isso em uma conversa. Uma lista é privada até que você a compartilhe.
list-new-title = Título de uma nova lista
list-create = Criar
list-title = Título da lista
list-empty = Ainda não há nada aqui. Toque no marcador de um cartão para salvá-lo.
list-lesson = Criar uma aula
list-top = Mover para o início
list-up = Mover para cima
list-down = Mover para baixo
list-remove = Remover
list-note-add = Adicionar nota
list-note-edit = Editar nota
list-delete = Excluir esta lista
list-delete-warning = Você pode desfazer isso, mas os links compartilhados da lista deixam de funcionar para sempre.

## Undoing

list-undo = Desfazer
list-undone = Desfeito.
list-undone-before = Desfeito. Antes: { $change }
list-created = A lista foi criada.
list-added = Algo foi adicionado.
list-removed = Um registro foi removido.
list-annotated = Uma nota foi alterada.
list-ordered = A ordem foi alterada.
list-renamed = A lista foi renomeada.
list-deleted = “{ $list }” foi excluída.

## Read-only links

share = Compartilhar
share-preview = Esta é uma prévia.
share-preview-lead = Por enquanto só você a vê. O link mostrará o que está abaixo, e nada que você adicionar depois.
share-publish = Criar o link
share-cancel = Cancelar
share-include-notes = Incluir minhas notas
share-omit-notes = Omitir minhas notas
share-include-photos = Incluir minhas fotos
share-omit-photos = Omitir minhas fotos
share-published = O link está pronto.
share-published-lead = Quem o tiver poderá ler o que está abaixo, até que você o revogue.
share-withdraw = Revogar o link
share-with-notes = com notas
share-with-photos = com fotos
shares-title = Seus links
shares-lead = Quem tiver um destes links pode lê-lo. Abra um para ver o que os outros veem e copiar o endereço.
shares-none = Você não está compartilhando nada. Toda lista e conversa tem um botão para isso.
shared-list = Lista compartilhada
shared-chat = Conversa compartilhada
shared-by-visitor = Um visitante compartilhou isto. O título, as notas e as perguntas são dele.
shared-copy = Copiar para minhas listas
shared-ask = Fazer sua própria pergunta

## Other devices

devices-title = Outros dispositivos
devices-lead = Um link privado leva suas listas, conversas e aulas a outro dispositivo. O que já houver nele é somado ao seu.
devices-link = Vincular outro dispositivo
devices-link-warning = Abra isto no seu outro dispositivo em até { $number } minutos. Funciona uma vez. Não o dê a ninguém: ele abre tudo o que você tem aqui.
devices-linked = Outros dispositivos vinculados: { $number }
devices-disconnect = Desvincular todos os outros
devices-leave = Desvincular este dispositivo
devices-disconnect-hint = Um dispositivo desvinculado recomeça vazio. Tudo fica nos que restam.
devices-confirm-title = Vincular este dispositivo?
devices-confirm-lead = Este dispositivo e o que criou o link terão as mesmas listas, conversas e aulas. Nada se perde.
devices-confirm-warning = Continue apenas se você mesmo criou este link. Quem o criou verá todas as suas conversas, fotos e listas, agora e depois.
devices-confirm = Vincular este dispositivo

## Problems

problem-no-list = Essa lista não existe. Talvez tenha sido excluída ou pertença a outro navegador.
problem-no-entry = Esse registro não está na lista. Abra a lista de novo.
problem-list-title = Dê à lista um título de no máximo 200 caracteres.
problem-list-note = Uma nota pode ter no máximo 1.000 caracteres. Encurte-a.
problem-list-full = Uma lista comporta no máximo 1.000 registros. Crie outra.
problem-many-lists = Você tem o máximo de listas. Exclua uma primeiro.
problem-no-undo = Não é mais possível desfazer: a lista mudou ou já faz muito tempo. Abra a lista de novo.
problem-no-share = Esse link não existe. Talvez tenha sido revogado; peça um novo.
problem-many-shares = Você tem o máximo de links. Revogue um primeiro.
problem-device-link-spent = Este link já foi usado ou expirou. Crie outro no dispositivo que tem suas listas.
problem-device-link-own = Este dispositivo já tem suas listas. Abra o link no outro.
problem-many-devices = Há dispositivos demais vinculados. Desvincule os outros primeiro.
