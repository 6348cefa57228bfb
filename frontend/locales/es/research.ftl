# Model-translated from ../en/research.ftl.

export-menu = Exportar
export-csv = Para hojas de cálculo
export-json = Para programas
export-bibtex = Para LaTeX
export-ris = Para Zotero, EndNote y Citavi
export-csl = Para Zotero y Pandoc
export-iiif = Para visores como Mirador
export-listed = La exportación contiene todos los registros listados: { $number }.
export-worded = La exportación contiene todos los registros con estas palabras: { $number }. Los que solo se parecen quedan fuera.
export-alike = La exportación contiene solo los más parecidos, como máximo { $number }. Son una estimación, no una lista completa.
export-note = Nota
problem-export-empty = No hay nada que exportar. Un manifiesto IIIF necesita al menos un registro.

rights-and-credit = Derechos y créditos
at-source = Ver en la fuente
cite-record = Citar este registro
cite-accessed = consultado el { $date }
copy-button = Copiar
copy-done = Copiado.
zoom = Ampliar
zoom-fit = Ajustar
zoom-scroll = Elige un nivel y desplázate. Las flechas mueven la imagen.
zoom-keys = Arrastra o usa las flechas para moverte. Haz doble clic, o pulsa + y −, para ampliar.

answer-ready = La respuesta está completa.
trail = Ruta de investigación
trail-about = Chat usado por última vez el { $updated } y exportado el { $date }. Los totales son los del momento de la pregunta. Un enlace repite su búsqueda en el catálogo actual.
trail-again = Repetir esta búsqueda
trail-no-link = Sin enlace: esta búsqueda usó una foto o algo que ya no está disponible.
trail-no-total = parecidos, sin total exacto
trail-shown = mostrados
trail-records = Registros utilizados
