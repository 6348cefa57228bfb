# Model-translated from ../en/research.ftl.

export-menu = Exporter
export-csv = Pour les tableurs
export-json = Pour les programmes
export-bibtex = Pour LaTeX
export-ris = Pour Zotero, EndNote et Citavi
export-csl = Pour Zotero et Pandoc
export-iiif = Pour les visionneuses comme Mirador
export-listed = L’export contient toutes les notices listées : { $number }.
export-worded = L’export contient toutes les notices qui ont ces mots : { $number }. Les simples ressemblances en sont exclues.
export-alike = L’export ne contient que les ressemblances les plus proches, { $number } au plus. C’est une estimation, pas une liste complète.
export-note = Note
problem-export-empty = Il n’y a rien à exporter. Un manifeste IIIF demande au moins une notice.

rights-and-credit = Droits et crédit
at-source = Voir à la source
cite-record = Citer cette notice
cite-accessed = consulté le { $date }
copy-button = Copier
copy-done = Copié.
zoom = Zoom
zoom-fit = Ajuster
zoom-scroll = Choisissez un niveau, puis faites défiler. Les flèches déplacent l’image.
zoom-keys = Faites glisser ou utilisez les flèches pour vous déplacer. Double-cliquez, ou appuyez sur + et −, pour zoomer.

answer-ready = La réponse est terminée.
trail = Parcours de recherche
trail-about = Conversation utilisée en dernier le { $updated }, exportée le { $date }. Les totaux sont ceux du moment de la question. Un lien relance sa recherche dans le catalogue actuel.
trail-again = Relancer cette recherche
trail-no-link = Pas de lien : cette recherche a utilisé une photo, ou un élément qui n’est plus disponible.
trail-no-total = ressemblances, sans total exact
trail-shown = affichées
trail-records = Notices utilisées
