# Model-translated from the English file.

## The form and the editor

nav-lessons = Unterricht
lesson = Unterrichtsstunde
lessons-title = Eine Stunde vorbereiten
lessons-lead = Nennen Sie ein Thema. Sie erhalten Objekte aus den Sammlungen, ein Arbeitsblatt, Folien und ein Quiz und können alles ändern.
lessons-own = Ihre Stunden
lesson-from-list = Mit den Objekten der Liste „{ $title }“
lesson-make = Stunde erstellen
lesson-topic = Thema
lesson-age = Alter
lesson-minutes = Minuten
lesson-about = { $age } Jahre · { $minutes } Minuten
lesson-introduction = Einleitung
lesson-objects = Objekte
lesson-see = Eine Frage zum Hinsehen
lesson-think = Eine Frage zum Nachdenken
lesson-story = Zum Erzählen danach (auf der Folie und in den Lösungen)
lesson-spare = Mehr aus der Liste
lesson-open-list = Liste öffnen
lesson-add = Hinzufügen: { $what }
lesson-up = Nach oben: { $what }
lesson-down = Nach unten: { $what }
lesson-activities = Ablauf und Zeiten
lesson-activity-text = Arbeitsauftrag
lesson-activity-add = Schritt hinzufügen
lesson-timing-hint = Die Stunde dauert so lange wie ihre Schritte. Ändern Sie oben die Minuten, um alle zu dehnen oder zu kürzen.
lesson-worksheet = Arbeitsblatt
lesson-key = Ablauf und Lösungen
lesson-slides = Folien
lesson-quiz = Quiz
lesson-download = Offline-Datei laden
lesson-replace = Ersetzen
lesson-question = Frage { $number }
lesson-question-add = Frage hinzufügen
lesson-quiz-hint = Die Antworten stammen aus dem Katalog. Gefragt wird nur, wo genau eine Antwort stimmt.
lesson-write = Text von { $model } schreiben lassen · sendet an { $host }
lesson-write-hint = Das Modell erhält Thema, Alter und die Katalogeinträge der Objekte. Das kann eine Minute dauern. Ihre eigenen Texte bleiben.
lesson-written = Text von { $model }, am Katalog geprüft. Weggelassene Sätze: { $number }. Lesen Sie ihn vor dem Unterricht.
lesson-templates = Alle Texte durch die Vorlagen ersetzen
lesson-saved = Gespeichert.
lesson-delete = Diese Stunde löschen

## Sheets and slides

lesson-print = Drucken
lesson-back = Zurück zur Stunde
lesson-name = Name
lesson-date = Datum
lesson-guess = Rate zuerst. Prüft dann gemeinsam das Schild.
lesson-ask-who = Von wem?
lesson-ask-when = Von wann?
lesson-open-questions = Auf die Fragen zum Hinsehen und Nachdenken gibt es mehr als eine richtige Antwort: Lassen Sie zeigen, woran man es sieht. Was das Arbeitsblatt abfragt, ist fett gedruckt.
lesson-label = Schild zeigen
lesson-answer = Antwort zeigen
lesson-full-screen = Vollbild

## The quiz

quiz-kind-detail = Ausschnitt zuordnen
quiz-kind-odd_one_out = Was passt nicht?
quiz-kind-date_order = Zeitliche Reihenfolge
quiz-kind-who = Wer?
quiz-kind-where = Wo?
quiz-detail = Aus welchem Bild stammt dieser Ausschnitt?
quiz-odd_one_out = Bei dreien steht „{ $field }: { $value }“ auf dem Schild. Welches passt nicht dazu?
quiz-odd_one_out-date = Drei davon stammen aus den Jahren { $years }. Welches passt nicht dazu?
quiz-date_order = Bringe sie in die richtige Reihenfolge, vom ältesten zum neuesten.
quiz-who = Von wem stammt das?
quiz-where = Welcher Ort steht auf dem Schild unter „{ $field }“?
quiz-detail-alt = Ein Ausschnitt aus einem der Bilder
quiz-check = Antworten prüfen
quiz-again = Noch einmal
quiz-right = Richtig!
quiz-wrong = Nicht ganz. Richtig ist: { $answer }
quiz-score = Richtige Antworten:
quiz-changed = Das Quiz wurde geändert, oder eine Antwort fehlt. Bitte beantworte alle Fragen noch einmal.
quiz-empty = Dieses Quiz hat noch keine Fragen. Dafür braucht es mehrere Objekte mit großen Bildern oder mit gesicherten Daten, Urhebern oder Orten.

## Problems

problem-no-lesson = Diese Stunde gibt es nicht. Vielleicht wurde sie gelöscht oder gehört zu einem anderen Browser.
problem-lesson-topic = Geben Sie der Stunde ein Thema.
problem-lesson-nothing = Nichts mit Bild passt eindeutig zu diesem Thema. Versuchen Sie andere Wörter, oder sammeln Sie Objekte in einer Liste und erstellen Sie die Stunde daraus.
problem-lesson-pictures = Eine Stunde braucht mindestens ein Objekt mit Bild.
problem-lesson-question = Diese Objekte erlauben keine weitere solche Frage mit genau einer richtigen Antwort. Wählen Sie eine andere Art, oder fügen Sie Objekte hinzu.
problem-many-lessons = Sie haben zu viele Stunden. Löschen Sie zuerst eine.
problem-lesson-changed = Die Stunde wurde im selben Moment geändert. Versuchen Sie es noch einmal.

## Templates. They speak to pupils, and must fit any object: a painting, a crystal, a photograph or a bee.

lesson-activity-welcome = Einstieg
lesson-activity-look = Genau hinsehen
lesson-activity-compare = Vergleichen
lesson-activity-create = Jetzt du
lesson-activity-quiz = Quiz
lesson-activity-close = Rückblick
lesson-activity-own = Aufgabe
lesson-do-quiz = Wie genau hast du hingesehen? Jede Frage hat nur eine richtige Antwort.

## Up to 7 years

lesson-young-introduction = Heute geht es um „{ $topic }“. Wir schauen uns Bilder aus einem Museum an. Was entdeckst du?
lesson-young-welcome = Mach die Augen zu und denk an „{ $topic }“. Was siehst du? Erzähl es dem Kind neben dir.
lesson-young-look = Schau jedes Bild an, während wir bis zehn zählen. Sag, male oder schreibe dann, was du entdeckt hast.
lesson-young-compare = Such dir zwei Bilder aus. Was ist gleich? Was ist anders?
lesson-young-create = Male dein eigenes Bild zum Thema „{ $topic }“ für unser Klassenmuseum.
lesson-young-close = Welches Bild gefällt dir am besten? Zeig darauf und sag, warum.
lesson-young-see-1 = Welche Farben siehst du?
lesson-young-see-2 = Welche Formen findest du? Male eine.
lesson-young-see-3 = Finde etwas ganz Kleines. Kreise es ein.
lesson-young-see-4 = Was siehst du zuerst?
lesson-young-see-5 = Wo ist es hell? Wo ist es dunkel?
lesson-young-think-1 = Woran erinnert es dich?
lesson-young-think-2 = Wie würde es sich anfühlen?
lesson-young-think-3 = Gib ihm einen neuen Namen.
lesson-young-think-4 = Wenn es sprechen könnte, was würde es sagen?
lesson-young-think-5 = Wem würdest du es zeigen? Warum?

## From 8 to 12 years

lesson-middle-introduction = Heute ermittelst du im Museum, und dein Fall heißt „{ $topic }“. Schau in Ruhe hin, sammle Hinweise und sag immer, woran du etwas erkennst.
lesson-middle-welcome = Sammelt zu zweit fünf Wörter zum Thema „{ $topic }“. Was könnte ein Museum dazu aufbewahren, und warum?
lesson-middle-look = Betrachte jedes Objekt eine halbe Minute still. Beantworte die Fragen auf dem Arbeitsblatt und rate, bevor wir das Schild zeigen.
lesson-middle-compare = Wähle die zwei Objekte, die am verschiedensten wirken. Finde zwei Unterschiede und eine Gemeinsamkeit.
lesson-middle-create = Was fehlt in unserer Ausstellung „{ $topic }“? Zeichne es und schreibe ein Schild, das zum genauen Hinsehen einlädt.
lesson-middle-close = Beende den Satz: „Zuerst dachte ich …, aber jetzt denke ich …“. Welches Objekt hat dich umgestimmt?
lesson-middle-see-1 = Notiere drei Dinge, die du siehst. Beginne mit dem größten.
lesson-middle-see-2 = Finde eine Einzelheit, die andere übersehen könnten. Kreise sie ein und beschreibe sie.
lesson-middle-see-3 = Welche Formen, Linien oder Muster findest du? Wiederholt sich etwas?
lesson-middle-see-4 = Beschreibe es so, dass jemand es zeichnen könnte, ohne es zu sehen.
lesson-middle-see-5 = Wohin geht dein Blick zuerst? Was zieht ihn dorthin?
lesson-middle-think-1 = Was verrät es dir über unser Thema „{ $topic }“?
lesson-middle-think-2 = Warum wollte wohl jemand das aufbewahren? Woran erkennst du das?
lesson-middle-think-3 = Was verrät dir das Bild nicht? Schreibe eine Frage an das Museum.
lesson-middle-think-4 = Gib ihm einen neuen Titel. Welcher Hinweis hat dich darauf gebracht?
lesson-middle-think-5 = Worin ähnelt es etwas aus deinem Alltag, und worin nicht?

## From 13 years

lesson-older-introduction = Diese Objekte sind deine Quellen zum Thema „{ $topic }“. Trenne, was du beobachtest, was du daraus schließt und was du erst herausfinden müsstest.
lesson-older-welcome = Notiere eine Annahme und eine offene Frage zum Thema „{ $topic }“. Welche Belege könnten sie klären?
lesson-older-look = Untersuche jedes Objekt, bevor du das Schild liest. Beschreibe erst, deute dann. Prüfe deine Vermutungen danach am Katalog.
lesson-older-compare = Wähle zwei Objekte, die das Thema „{ $topic }“ verschieden zeigen. Was könnte den Unterschied erklären? Belege es mit Einzelheiten.
lesson-older-create = Plane eine kleine Ausstellung zum Thema „{ $topic }“. Wähle und ordne die Objekte, finde einen Titel und schreibe einen Wandtext von etwa 60 Wörtern.
lesson-older-close = Kehre zu deiner Ausgangsfrage zurück. Was haben die Objekte beantwortet, und was fehlt in dieser Auswahl?
lesson-older-see-1 = Beschreibe es in zwei Sätzen, ohne zu deuten.
lesson-older-see-2 = Wie ist es aufgebaut? Achte auf Proportionen, Symmetrie und Kontraste.
lesson-older-see-3 = Was deutet auf Material, Größe oder Entstehung hin?
lesson-older-see-4 = Welche Einzelheit fällt erst auf den zweiten Blick auf?
lesson-older-see-5 = Was betont diese Ansicht, und was lässt sie weg?
lesson-older-think-1 = Welche Aussage zum Thema „{ $topic }“ könnte es stützen? Nenne Belege.
lesson-older-think-2 = Für wen und wozu könnte es gemacht oder gesammelt worden sein?
lesson-older-think-3 = Wie verlässlich ist es als Quelle? Womit würdest du es abgleichen?
lesson-older-think-4 = Wie lenkt der Titel deinen Blick? Schlage einen anderen vor.
lesson-older-think-5 = Begründe, ob es in ein Museum gehört oder nicht.
