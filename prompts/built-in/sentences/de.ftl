# German, model-translated from en.ftl, which explains the variables.

hello = Hallo! Fragen Sie mich in Ihren eigenen Worten nach den Sammlungen, oder schicken Sie ein Foto eines Objekts.
thanks = Gern geschehen! Fragen Sie jederzeit wieder.
help =
    Ich helfe Ihnen, die Sammlungen dieses Katalogs zu erkunden. Ich kann:

    - Objekte nach Thema, Aussehen, Urheber oder Nummer suchen und ähnliche finden
    - zu Ihrem Foto den Eintrag des Objekts finden
    - wiedergeben, was der Katalog über ein Objekt oder eine Sammlung sagt
    - ein Bild für Sie ansehen, sein Etikett lesen und Einträge vergleichen
    - die Sammlungen auflisten und Einträge zählen
    - Ideen für eine Unterrichtsstunde oder einen Vortrag vorschlagen
    - Einträge in einer Liste speichern und eine Stunde mit Arbeitsblatt und Quiz erstellen

    Was möchten Sie sehen?
unclear = Gern! Woran denken Sie: an ein Tier, eine Pflanze, einen Ort, eine Farbe, eine Künstlerin? Oder soll ich ein paar Ideen vorschlagen?
beyond = Das kann ich nicht beantworten: Ich bin ein kleines eingebautes Modell und gebe nur wieder, was im Katalog steht. Für ein stärkeres Modell setzen Sie `OPENAI_API_KEY`, `GEMINI_API_KEY` oder `COLLEX_CHAT_URL`, starten CollEX neu und wählen es in der Modellauswahl.
related = Diese Einträge erwähnen „{ $words }“.
which-record = Welches Objekt meinen Sie? Nennen Sie mir den Titel, die Nummer oder den Platz in der Liste.
which-collection = Welche Sammlung meinen Sie?
failed = Diese Abfrage hat nicht geklappt. Bitte versuchen Sie es noch einmal oder mit anderen Worten.
cut-short = Ich musste vorzeitig aufhören. Bitte fragen Sie noch einmal, eins nach dem anderen.
empty = Der Katalog ist leer. Laden Sie das Beispiel auf der Startseite, oder fügen Sie mit `collex import` eine Sammlung hinzu.

statistics = Der Katalog enthält { $records } { $records ->
        [one] Eintrag
       *[other] Einträge
    } in { $collections } { $collections ->
        [one] Sammlung
       *[other] Sammlungen
    }, mit { $pictures } { $pictures ->
        [one] Bild
       *[other] Bildern
    }.
collections-all = Es gibt { $count } { $count ->
        [one] Sammlung
       *[other] Sammlungen
    }:
collections-found = Diese Sammlungen passen am besten zu „{ $words }“:
collections-none = Ich habe keine Sammlung zu „{ $words }“ gefunden.
collection-size = Die Sammlung { $collection } hat { $count } { $count ->
        [one] Eintrag
       *[other] Einträge
    }.
within = Ich habe nur in { $collection } gesucht.

count = Zu „{ $words }“ gibt es { $count } { $count ->
        [one] Eintrag
       *[other] Einträge
    }.
count-none = Kein Eintrag enthält die Wörter „{ $words }“. Ich kann aber in den Bildern danach suchen.
count-all = Gezählte Einträge: { $count }.
count-value = Gezählt sind die Einträge, bei denen es unter „{ $labels }“ steht; irgendwo erwähnt wird es in { $count }.
count-blanks = Einträge ohne diese Angabe: { $count }.
dated = Berücksichtigt sind nur Einträge mit der Datierung „{ $words }“.
only = Berücksichtigt sind nur Einträge, auf die „{ $words }“ zutrifft.
left-out = „{ $words }“ konnte ich nicht berücksichtigen; die Antwort gilt ohne diese Angabe.
count-part = Für „{ $words }“ habe ich die Einträge genommen, bei denen es unter „{ $labels }“ steht.
count-each = Einträge für jede Angabe allein:
count-by-look = „{ $words }“ kann ich nicht zählen: Kein Eintrag enthält diese Wörter, vielleicht weil der Katalog in einer anderen Sprache ist. Ich habe stattdessen in den Bildern gesucht.
rights-shared = Für { $record } selbst sind keine Rechte verzeichnet. Für { $collection } nennt der Katalog:
sorted = Sie sind geordnet, „{ $words }“ zuerst.
found = Das habe ich zu „{ $words }“ gefunden.
found-by-look = Der Katalog hat keinen Eintrag mit den Wörtern „{ $words }“. Diese hier sehen nur so ähnlich aus.
found-first = An erster Stelle steht { $record }.
found-nearest = Ich habe nichts gefunden, was eindeutig zu „{ $words }“ passt. Dies ist nur das Nächstliegende.
found-none = Zu „{ $words }“ habe ich nichts gefunden. Versuchen Sie andere Wörter, oder fragen Sie mich nach Ideen.
listed = Hier sind einige Einträge für den Anfang.
more = Hier sind weitere.
more-nearest = Hier sind weitere, allerdings nur das Nächstliegende.
more-none = Mehr gibt es nicht.
more-offer = Fragen Sie nach mehr, um die übrigen zu sehen.
similar = Diese Objekte sind { $record } am ähnlichsten.
similar-none = Ich habe nichts Ähnliches gefunden.
photo-same = Ihr Foto zeigt sehr wahrscheinlich { $record }.
photo-similar = Ich bin nicht sicher, ob das Objekt auf Ihrem Foto im Katalog ist. Diese sehen ihm am ähnlichsten, allen voran { $record }.
photo-nearest = Nichts im Katalog sieht Ihrem Foto wirklich ähnlich. Dies ist nur das Nächstliegende.
ideas = Hier sind einige Ideen, zu denen es Einträge im Katalog gibt. Wählen Sie eine, um sie zu sehen:
ideas-none = Zu „{ $words }“ habe ich im Katalog nichts gefunden. Möchten Sie ein anderes Thema versuchen?

record = Das sagt der Katalog über { $record } aus der Sammlung { $collection }:
record-best = Mehrere Einträge passen, daher habe ich den besten Treffer genommen.
record-longer = Der Eintrag hat auch längere Texte, nach denen Sie mich fragen können: { $labels }.
missing = { $topic ->
        [maker] Für { $record } ist kein Urheber verzeichnet.
        [date] Für { $record } ist kein Datum verzeichnet.
        [material] Für { $record } ist kein Material verzeichnet.
        [size] Für { $record } sind keine Maße verzeichnet.
        [place] Für { $record } ist kein Ort verzeichnet.
       *[other] Dazu sagt der Katalog bei { $record } nichts.
    }
missing-instead = Der Eintrag in der Sammlung { $collection } nennt aber:

look = Ich habe mir das Bild von { $record } angesehen. Das ist maschinell erkannt und stammt nicht aus dem Katalog:
look-photo = Ich habe mir Ihr Foto angesehen. Das ist maschinell erkannt:
look-again = Ich habe noch einmal genauer hingesehen. Das ist maschinell erkannt:
look-no-text = Ich konnte auf dem Bild keinen Text lesen.
look-not-found = Das konnte ich auf dem Bild nicht erkennen.
look-marked = Es ist auf dem Bild markiert.
look-roughly = Die Markierungen auf dem Bild zeigen ungefähr die Stelle.
look-english = Das Modell, das die Bilder ansieht, antwortet nur auf Englisch.
look-failed = Ich konnte das Bild nicht ansehen: { $cause }
look-catalogue = Der Katalog sagt dazu:
no-picture = Der Katalog hat kein Bild von { $record }.
sure = Ich gebe nur wieder, was der Katalog sagt und was die Suche findet. Öffnen Sie einen Eintrag, um es zu prüfen.
compare = Hier sind die Einträge nebeneinander:
compare-odd = Den Bildern nach fällt { $record } aus der Reihe.
compare-no-odd = Den Bildern nach fällt keines aus der Reihe.
compare-which = Welche Einträge soll ich vergleichen? Nennen Sie zwei bis fünf, mit dem Titel oder dem Platz in der Liste.
kin = Diese Einträge aus anderen Sammlungen sind mit { $record } verbunden:
kin-none = In anderen Sammlungen habe ich nichts gefunden, was mit { $record } verbunden ist.
kin-look = sieht ähnlich aus
each = Das sagt der Katalog über die einzelnen Einträge:
each-missing = nicht verzeichnet

saved-one = Ich habe { $record } in Ihrer Liste „{ $words }“ gespeichert.
saved = Ich habe diese in Ihrer Liste „{ $words }“ gespeichert.
saving-failed = Ich konnte das nicht speichern: { $cause }
list-elsewhere = Ich kann eine Liste nur ergänzen. Zum Ansehen, Ordnen oder Kürzen öffnen Sie oben auf der Seite „Listen“.
lesson = Ich habe aus diesen Objekten eine Stunde zu „{ $words }“ erstellt (Alter { $age }, { $minutes } Minuten). Öffnen Sie sie, um sie zu bearbeiten, das Arbeitsblatt zu drucken oder das Quiz zu spielen.
lesson-failed = Ich konnte diese Stunde nicht erstellen: { $cause }
lesson-topic = Gern! Nennen Sie das Thema in derselben Nachricht, etwa „Erstelle eine 45-minütige Stunde über Obst für Zehnjährige“.
lesson-has-all = Diese Stunde hat schon ein Arbeitsblatt, Folien und ein Quiz. Öffnen Sie sie, oder nennen Sie ein neues Thema.

ask-more = Zeig mir mehr
ask-first = Erzähl mir vom ersten
ask-like-first = Mehr wie das erste
ask-compare = Vergleiche die ersten drei
ask-oldest = Welches davon ist das älteste?
ask-details = Erzähl mir mehr darüber
ask-maker = Wer hat es gemacht?
ask-date = Wann ist es entstanden?
ask-size = Wie groß ist es?
ask-similar = Zeig mir ähnliche Objekte
ask-kin = Was ist in anderen Sammlungen damit verbunden?
ask-collection = Erzähl mir von seiner Sammlung
ask-describe = Beschreibe das Bild
ask-read = Lies das Etikett
ask-again = Bist du sicher? Schau noch einmal
ask-browse = Zeig mir, was in dieser Sammlung ist
ask-collections = Welche Sammlungen gibt es?
ask-ideas = Schlag mir Ideen vor
ask-total = Wie groß ist der Katalog?

label-artist = Künstler
label-condition = Zustand
label-contacts = Kontakt
label-creator = Urheber
label-culture = Kultur
label-date = Datierung
label-description = Beschreibung
label-dimensions = Maße
label-licence = Lizenz
label-provenance = Provenienz
label-source = Quelle
label-subjects = Themen
label-year = Jahr
