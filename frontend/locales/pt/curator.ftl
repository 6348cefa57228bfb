# Model-translated from the English file.

## The curator's pages

curator = Curadoria
curator-import = Importar
curator-models = Modelos
curator-password = Senha
curator-sign-out = Sair
curator-done-saved = Salvo.
curator-done-hidden = Oculto dos visitantes.
curator-done-shown = Os visitantes podem vê-lo de novo.
curator-done-deleted = Excluído.
curator-done-password = A senha foi alterada, e a sessão foi encerrada nos outros navegadores.
curator-done-added = O modelo foi adicionado, e os visitantes podem escolhê-lo.
curator-done-added-untested = O modelo foi adicionado. Confira abaixo para onde vão as mensagens e depois teste-o.

## Signing in

curator-sign-in = Entrar
curator-no-password = Ainda não foi escolhida uma senha. Abra o link que o CollEX mostrou no terminal ao iniciar, ou peça um novo ali:
curator-forgotten = Esqueceu a senha?
curator-forgotten-how = No computador onde o CollEX é executado, este comando mostra um link para definir uma nova:
curator-choose-password = Escolha uma senha
curator-choose-password-lead = Com ela você pode importar, corrigir e ocultar coleções. Este link funciona uma única vez.
curator-change-password = Alterar a senha
curator-change-password-lead = Isto encerra a sessão nos outros navegadores.
curator-current-password = Senha atual
curator-new-password = Nova senha
curator-repeat-password = Repita a nova senha
curator-password-rule = Pelo menos { $number } caracteres. Algumas palavras fazem uma boa senha.
curator-password-length = Uma senha deve ter de { $shortest } a { $longest } caracteres.
curator-passwords-differ = As duas novas senhas são diferentes. Digite-as de novo.
curator-wrong-password = A senha está incorreta.
curator-throttled = Muitas senhas incorretas. Tente de novo em { $number } s.
curator-signed-out = Você não iniciou a sessão, por isso nada foi alterado.
curator-stale-link = Este link já foi usado ou é antigo demais.

## Collections

curator-about = Detalhes
curator-records = Registros
curator-quality = Qualidade
curator-title = Título
curator-description = Descrição
curator-contacts = Contatos, um por linha
curator-fields = Campos
curator-private = Privado
curator-private-fields = Campos privados
curator-private-count = Campos privados: { $number }
curator-private-lead = Um campo marcado não chega aos visitantes, à busca nem aos modelos, e é retirado para sempre das conversas antigas.
curator-card-first = Primeiro campo de um cartão
curator-card-second = Segundo campo de um cartão
curator-automatic = Automático
curator-update = Atualizar e exportar
curator-update-lead = Suas correções e marcas se mantêm com uma exportação mais recente. O download contém tudo, inclusive os campos privados, e pode ser importado sem alterações.
curator-upload-newer = Enviar uma exportação mais recente
curator-export = Baixar em ZIP
curator-withdraw = Ocultar ou excluir
curator-withdraw-lead = Ambos valem na hora para a busca, as contagens e as conversas antigas. O que está oculto continua oculto após uma importação, e você pode mostrá-lo de novo.
curator-hide = Ocultar dos visitantes
curator-show = Mostrar aos visitantes
curator-hidden = Oculto
curator-collection-hidden = Esta coleção está oculta dos visitantes.
curator-delete = Excluir…
curator-delete-confirm = Excluir para sempre
curator-delete-collection-warning = Isto exclui “{ $title }” ({ $records }) com as imagens e as suas correções. Não é possível desfazer.
curator-unconfirmed = Nada foi excluído, porque faltou a confirmação.

## Records

curator-find = Buscar por número, título ou campo
curator-only = Mostrar
curator-only-all = Todos
curator-corrected = Corrigido
curator-correct-lead = Cada linha de um campo é um valor. Suas correções se mantêm em todas as importações.
curator-source-says = Fonte:
curator-source-blank = (vazio)
curator-revert = Reverter
curator-revert-field = Reverter: { $field }
curator-blank-fields = Campos vazios ({ $number })
curator-as-visitor = Ver como visitante
curator-record-hidden = Este registro está oculto dos visitantes.
curator-delete-record-warning = Isto exclui o registro com as imagens e as suas correções. Uma importação que ainda o contenha o traz de volta; oculte-o para evitar isso.

## Quality

curator-flaw-broken-picture = Imagem ausente ou danificada
curator-flaw-no-picture = Sem imagem
curator-flaw-same-picture = Mesma imagem de outro registro
curator-flaw-alike-picture = Quase a mesma imagem de outro registro
curator-flaw-no-title = Sem título
curator-flaw-unread-date = Data não compreendida
curator-flawless = Não há nada a corrigir.
curator-uncompared = Imagens não comparadas pela aparência: { $number }. Cada uma precisa ser indexada antes.
curator-more-in-csv = O arquivo CSV tem mais { $number }.
curator-download-csv = Baixar em CSV

## Models

curator-models-lead = Os visitantes podem escolher qualquer um destes. Um provedor recebe as mensagens deles e os campos públicos dos registros que encontra.
curator-no-models = Nenhum modelo de conversa está configurado. Adicione um abaixo.
curator-model-here = Executado no próprio CollEX
curator-model-sends = As mensagens vão para { $host }
curator-is-default = Padrão
curator-is-vision = Examina imagens
curator-vision-by = As imagens são examinadas por { $model }.
curator-vision-off = Nenhum modelo examina imagens.
curator-model-test = Testar
curator-model-default = Tornar padrão
curator-model-vision = Usar para imagens
curator-model-remove = Remover
curator-trial-works = Funciona: o modelo respondeu e pode buscar no catálogo.
curator-trial-sees = Funciona: o modelo descreveu uma imagem de teste.
curator-trial-no-tools = O modelo respondeu, mas não usou nenhuma ferramenta; talvez não consiga buscar no catálogo.
curator-trial-slow = Não houve resposta em { $number } s. Teste de novo ou verifique o servidor.
curator-add-model = Adicionar um modelo
curator-key = Chave de API
curator-key-hint = Basta uma chave da OpenAI, Anthropic, Gemini, OpenRouter, Groq, xAI ou Hugging Face. Ela nunca mais é exibida.
curator-model-address = Endereço
curator-model-address-hint = Para qualquer outro servidor compatível com a OpenAI, como o Ollama em http://localhost:11434
curator-model-name = Modelo (opcional)
curator-model-name-hint = Se ficar vazio, o CollEX escolhe um.
curator-add = Adicionar
curator-model-blank = Cole uma chave, um endereço ou ambos.
curator-unknown-key = Este tipo de chave é desconhecido. Cole-a de novo com o endereço do provedor.
curator-bad-model-address = O endereço deve começar com http:// ou https://, sem senha nem parâmetros.

## Uploading

curator-import-title = Importar uma coleção
curator-import-lead = Envie sua exportação e suas fotos como estão. Você verá uma prévia antes que algo mude.
curator-files = Arquivos
curator-files-hint = CSV, Excel, JSON, LIDO, IIIF, Darwin Core, imagens, ou um ZIP ou tar.gz com eles.
curator-folder = Uma pasta inteira
curator-folder-hint = Suas fotos, com ou sem a exportação. Elas são associadas aos registros pelo nome do arquivo.
curator-address = Ou um endereço da web
curator-address-hint = De um arquivo, de um manifesto ou coleção IIIF, ou de um serviço OAI-PMH.
curator-into = Importar para
curator-into-hint = Escolha uma coleção para atualizá-la com uma exportação mais recente.
curator-into-new = Uma nova coleção
curator-upload = Enviar e ver a prévia
curator-upload-limits = Até { $megabytes } MB e { $files } arquivos. Um envio grande demora; mantenha esta página aberta.
curator-last-report = Relatório da última importação
curator-upload-nothing = Escolha arquivos ou uma pasta, ou informe um endereço da web.
curator-upload-both = Informe arquivos ou um endereço da web, não os dois.
curator-upload-too-large = Um envio pode ter no máximo { $megabytes } MB e { $files } arquivos. Importe fontes maiores com o comando “collex import”, ou aumente a configuração upload_megabytes.
curator-upload-broke-off = O envio foi interrompido. Tente de novo.
curator-bad-address = Um endereço da web começa com https:// ou http://.
curator-bad-name = O nome de uma coleção deve ser uma linha de até 500 caracteres, e não só pontos.
curator-bad-file-name = O nome de arquivo “{ $name }” não pode ser usado. Renomeie o arquivo e envie de novo.
curator-file-twice = Dois arquivos se chamam “{ $name }”. Retire um e envie de novo.
curator-disk-full = O disco do servidor está cheio. Libere espaço e tente de novo.
curator-import-busy = Há uma importação em andamento. Espere ou cancele-a.

## The preview

curator-preview-title = Confira antes de importar
curator-preview-lead = É assim que o CollEX lê a sua fonte. Nada foi importado ainda.
curator-name = Nome da coleção
curator-name-hint = Faz parte do endereço dela na web. Lido como: { $format }
curator-exists = A coleção “{ $name }” já existe, e esta importação a atualiza. Dê outro nome para mantê-las separadas.
curator-skipped = Ignorados
curator-picture-files = Imagens
curator-picture-links = Imagens a baixar
curator-missing-pictures = Imagens não encontradas
curator-unmatched = Imagens que não correspondem a nenhum registro
curator-problems = Problemas
curator-and-more = E mais { $number }.
curator-first-records = Os primeiros registros
curator-made-ids = Nenhuma coluna identifica os registros, por isso o CollEX cria identificadores. Se houver uma, dê a ela abaixo a função “Identificador”.
curator-columns = Colunas
curator-columns-lead = Corrija o que uma coluna significa e marque as que os visitantes não devem ver. Suas escolhas são lembradas na próxima importação.
curator-preview-again = Atualizar a prévia
curator-import-now = Importar ({ $number })
curator-discard = Descartar
curator-role-id = Identificador
curator-role-title = Título
curator-role-pictures = Imagens
curator-role-captions = Legendas
curator-role-catalogue_number = Número de inventário
curator-role-maker = Autor
curator-role-date = Data
curator-role-culture = Cultura
curator-role-place = Lugar
curator-role-material = Material
curator-role-size = Dimensões
curator-role-subject = Assunto
curator-role-description = Descrição
curator-role-identifier = Outro número
curator-role-rights = Direitos
curator-role-link = Link
curator-role-other = Outro campo

## Importing

curator-previewing = Examinando a fonte
curator-importing = Importando
curator-working-lead = Você pode sair desta página; o trabalho continua.
curator-step-starting = Iniciando
curator-step-unpacking = Descompactando
curator-step-surveying = Lendo as colunas
curator-step-reading = Guardando registros e imagens
curator-step-fetching = Baixando imagens
curator-step-stopping = Parando
curator-count-of = { $done } de { $total }
curator-per-second = { $number } por segundo
curator-per-minute = { $number } por minuto
curator-seconds-left = faltam cerca de { $number } s
curator-minutes-left = faltam cerca de { $number } min
curator-cancel = Cancelar
curator-continue = Continuar
curator-cancelled = A importação foi cancelada. O que já foi guardado fica, e um novo envio a completa.

## The report

curator-report-title = A importação terminou
curator-added = Adicionados
curator-updated = Atualizados
curator-unchanged = Inalterados
curator-deleted = Excluídos
curator-incomplete = Uma parte da fonte não pôde ser lida até o fim. Os problemas abaixo dizem por quê.
curator-kept-private = Ficam privados: { $fields }
curator-unfetched = Imagens ainda por baixar: { $number }. O CollEX continua tentando, e o relatório de qualidade lista as que falham.
curator-chat = Explorar na conversa
curator-prompt = Fale-me sobre a coleção { $title }
curator-missing = Já não estão na fonte
curator-missing-lead = Vieram de uma importação anterior e faltam nesta. Ficam no catálogo, a menos que você os exclua.
curator-delete-missing-warning = Isto exclui estes registros ({ $number }) com as imagens e as suas correções. Não é possível desfazer.
