# Model-translated from ../en/research.ftl.

export-menu = Exportieren
export-csv = Für Tabellenkalkulationen
export-json = Für Programme
export-bibtex = Für LaTeX
export-ris = Für Zotero, EndNote und Citavi
export-csl = Für Zotero und Pandoc
export-iiif = Für Viewer wie Mirador
export-listed = Der Export enthält alle aufgelisteten Objekte: { $number }.
export-worded = Der Export enthält alle Objekte mit diesen Wörtern: { $number }. Nur ähnliche fehlen darin.
export-alike = Der Export enthält nur die ähnlichsten Objekte, höchstens { $number }. Sie sind eine Schätzung, keine vollständige Liste.
export-note = Notiz
problem-export-empty = Es gibt nichts zu exportieren. Ein IIIF-Manifest braucht mindestens ein Objekt.

rights-and-credit = Rechte und Nachweis
at-source = Bei der Quelle ansehen
cite-record = Dieses Objekt zitieren
cite-accessed = abgerufen am { $date }
copy-button = Kopieren
copy-done = Kopiert.
zoom = Vergrößern
zoom-fit = Ganz
zoom-scroll = Stufe wählen, dann scrollen. Die Pfeiltasten verschieben das Bild.
zoom-keys = Ziehen oder die Pfeiltasten verschieben das Bild. Doppelklick oder + und − zoomen.

answer-ready = Die Antwort ist vollständig.
trail = Rechercheweg
trail-about = Chat zuletzt genutzt am { $updated }, exportiert am { $date }. Die Zahlen gelten für den Zeitpunkt der Frage. Ein Link wiederholt seine Suche im heutigen Katalog.
trail-again = Diese Suche wiederholen
trail-no-link = Kein Link: Diese Suche nutzte ein Foto oder etwas, das nicht mehr verfügbar ist.
trail-no-total = ähnliche Objekte, ohne genaue Anzahl
trail-shown = gezeigt
trail-records = Verwendete Objekte
