# Exports, citations and research trails.

export-menu = Export
export-csv = For spreadsheets
export-json = For programs
export-bibtex = For LaTeX
export-ris = For Zotero, EndNote and Citavi
export-csl = For Zotero and Pandoc
export-iiif = For viewers such as Mirador
export-listed = The export holds every record that is listed: { $number }.
export-worded = The export holds every record that has these words: { $number }. Look-alikes are left out.
export-alike = The export holds only the closest likenesses, at most { $number }. They are an estimate, not a complete list.
export-note = Note
problem-export-empty = There is nothing to export. A IIIF manifest needs at least one record.

rights-and-credit = Rights and credit
at-source = See it at the source
cite-record = Cite this record
cite-accessed = accessed { $date }
copy-button = Copy
copy-done = Copied.
zoom = Zoom
zoom-fit = Fit
zoom-scroll = Choose a step, then scroll. The arrow keys move the picture.
zoom-keys = Drag or use the arrow keys to move. Double-click, or press + and −, to zoom.

answer-ready = The answer is complete.
trail = Research trail
trail-about = Chat last used on { $updated }, exported on { $date }. Totals are those at the time of asking. A link runs its search again on the catalogue as it is now.
trail-again = Run this search again
trail-no-link = No link: this search used a photo, or something that is no longer available.
trail-no-total = look-alikes, with no exact total
trail-shown = shown
trail-records = Records used
