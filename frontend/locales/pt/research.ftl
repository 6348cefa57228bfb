# Model-translated from ../en/research.ftl.

export-menu = Exportar
export-csv = Para planilhas
export-json = Para programas
export-bibtex = Para LaTeX
export-ris = Para Zotero, EndNote e Citavi
export-csl = Para Zotero e Pandoc
export-iiif = Para visualizadores como o Mirador
export-listed = A exportação contém todos os registros listados: { $number }.
export-worded = A exportação contém todos os registros com estas palavras: { $number }. Os apenas parecidos ficam de fora.
export-alike = A exportação contém só os mais parecidos, no máximo { $number }. São uma estimativa, não uma lista completa.
export-note = Nota
problem-export-empty = Não há nada para exportar. Um manifesto IIIF precisa de pelo menos um registro.

rights-and-credit = Direitos e créditos
at-source = Ver na fonte
cite-record = Citar este registro
cite-accessed = acesso em { $date }
copy-button = Copiar
copy-done = Copiado.
zoom = Ampliar
zoom-fit = Ajustar
zoom-scroll = Escolha um nível e role. As setas movem a imagem.
zoom-keys = Arraste ou use as setas para mover. Clique duas vezes, ou pressione + e −, para ampliar.

answer-ready = A resposta está completa.
trail = Trilha de pesquisa
trail-about = Conversa usada pela última vez em { $updated } e exportada em { $date }. Os totais são os do momento da pergunta. Um link repete a busca no catálogo atual.
trail-again = Repetir esta busca
trail-no-link = Sem link: esta busca usou uma foto ou algo que não está mais disponível.
trail-no-total = parecidos, sem total exato
trail-shown = mostrados
trail-records = Registros utilizados
