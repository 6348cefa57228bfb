# French, model-translated from en.ftl, which explains the variables.

hello = Bonjour ! Interrogez-moi sur les collections avec vos propres mots, ou envoyez la photo d’un objet.
thanks = Avec plaisir ! Revenez quand vous voulez.
help =
    Je vous aide à explorer les collections de ce catalogue. Je peux :

    - chercher des objets par sujet, aspect, auteur ou numéro, et en trouver de semblables
    - retrouver la notice d’un objet d’après votre photo
    - vous dire ce que le catalogue indique sur un objet ou une collection
    - regarder une image pour vous, lire son étiquette et comparer des notices
    - énumérer les collections et compter les notices
    - proposer des idées pour un cours ou un exposé
    - enregistrer des notices dans une liste, et créer une leçon avec une fiche et un quiz

    Que souhaitez-vous voir ?
unclear = Volontiers ! À quoi pensez-vous : un animal, une plante, un lieu, une couleur, un artiste ? Ou voulez-vous que je propose quelques idées ?
beyond = Je ne peux pas répondre à cela : je suis un petit modèle intégré et je ne rapporte que ce que dit le catalogue. Pour ajouter un modèle plus puissant, définissez `OPENAI_API_KEY`, `GEMINI_API_KEY` ou `COLLEX_CHAT_URL`, relancez CollEX et choisissez-le dans la liste des modèles.
related = Ces notices mentionnent « { $words } ».
which-record = De quel objet parlez-vous ? Donnez-moi son titre, son numéro ou sa place dans la liste.
which-collection = De quelle collection parlez-vous ?
failed = Cette recherche a échoué. Réessayez, ou formulez-la autrement.
cut-short = J’ai dû m’arrêter avant la fin. Reposez votre question, une chose à la fois.
empty = Le catalogue est vide. Chargez l’exemple depuis la page d’accueil, ou ajoutez une collection avec `collex import`.

statistics = Le catalogue contient { $records } { $records ->
        [one] notice
       *[other] notices
    } dans { $collections } { $collections ->
        [one] collection
       *[other] collections
    }, avec { $pictures } { $pictures ->
        [one] image
       *[other] images
    }.
collections-all = Il y a { $count } { $count ->
        [one] collection
       *[other] collections
    } :
collections-found = Ces collections sont les plus proches de « { $words } » :
collections-none = Je n’ai trouvé aucune collection pour « { $words } ».
collection-size = La collection { $collection } compte { $count } { $count ->
        [one] notice
       *[other] notices
    }.
within = Je n’ai cherché que dans { $collection }.

count = Il y a { $count } { $count ->
        [one] notice
       *[other] notices
    } pour « { $words } ».
count-none = Aucune notice ne contient les mots « { $words } ». Je peux tout de même chercher dans les images.
count-all = Notices comptées : { $count }.
count-value = Sont comptées les notices qui l’ont comme « { $labels } » ; { $count } le mentionnent quelque part.
count-blanks = Notices sans cette valeur : { $count }.
dated = Je n’ai retenu que les notices datées « { $words } ».
only = Je n’ai retenu que les notices qui répondent à « { $words } ».
left-out = Je n’ai pas pu tenir compte de « { $words } » ; cette réponse l’ignore.
count-part = Pour « { $words } », j’ai retenu les notices qui l’ont sous « { $labels } ».
count-each = Notices pour chaque terme seul :
count-by-look = Je ne peux pas compter « { $words } » : aucune notice ne contient ces mots, peut-être parce que le catalogue est dans une autre langue. J’ai cherché dans les images.
rights-shared = Aucun droit n’est indiqué pour { $record }. Pour { $collection }, le catalogue indique :
sorted = Elles sont triées, « { $words } » d’abord.
found = Voici ce que j’ai trouvé pour « { $words } ».
found-by-look = Le catalogue n’a aucune notice avec les mots « { $words } ». Ces objets ne font qu’y ressembler.
found-first = Le premier résultat est { $record }.
found-nearest = Je n’ai rien trouvé qui corresponde clairement à « { $words } ». Voici seulement ce qui s’en approche le plus.
found-none = Je n’ai rien trouvé pour « { $words } ». Essayez d’autres mots, ou demandez-moi des idées.
listed = Voici quelques notices pour commencer.
more = En voici d’autres.
more-nearest = En voici d’autres, mais ce n’est que ce qui s’en approche le plus.
more-none = Il n’y en a pas d’autres.
more-offer = Demandez-en plus pour voir la suite.
similar = Voici les objets qui ressemblent le plus à { $record }.
similar-none = Je n’ai rien trouvé de semblable.
photo-same = Votre photo montre très probablement { $record }.
photo-similar = Je ne suis pas sûr que l’objet de votre photo soit dans le catalogue. Ceux-ci lui ressemblent le plus, et le plus proche est { $record }.
photo-nearest = Rien dans le catalogue ne ressemble vraiment à votre photo. Voici seulement ce qui s’en approche le plus.
ideas = Voici quelques idées, chacune appuyée sur des notices du catalogue. Choisissez-en une pour les voir :
ideas-none = Je n’ai rien trouvé dans le catalogue pour « { $words } ». Voulez-vous essayer un autre sujet ?

record = Voici ce que dit le catalogue sur { $record }, de la collection { $collection } :
record-best = Plusieurs notices conviennent, j’ai donc pris la meilleure.
record-longer = La notice contient aussi des textes plus longs, que vous pouvez me demander : { $labels }.
missing = { $topic ->
        [maker] Aucun auteur n’est indiqué pour { $record }.
        [date] Aucune date n’est indiquée pour { $record }.
        [material] Aucun matériau n’est indiqué pour { $record }.
        [size] Aucune dimension n’est indiquée pour { $record }.
        [place] Aucun lieu n’est indiqué pour { $record }.
       *[other] Le catalogue ne le précise pas pour { $record }.
    }
missing-instead = Sa notice dans la collection { $collection } indique toutefois :

look = J’ai regardé l’image de { $record }. Ceci est une lecture automatique, qui ne vient pas du catalogue :
look-photo = J’ai regardé votre photo. Ceci est une lecture automatique :
look-again = J’ai regardé de nouveau, de plus près. Ceci est une lecture automatique :
look-no-text = Je n’ai pu lire aucun texte sur l’image.
look-not-found = Je n’ai pas pu le distinguer sur l’image.
look-marked = C’est indiqué sur l’image.
look-roughly = Les repères sur l’image montrent à peu près où.
look-english = Le modèle qui regarde les images ne répond qu’en anglais.
look-failed = Je n’ai pas pu regarder l’image : { $cause }
look-catalogue = Le catalogue dit :
no-picture = Le catalogue n’a pas d’image de { $record }.
sure = Je ne fais que rapporter ce que dit le catalogue et ce que trouve la recherche. Ouvrez une notice pour le vérifier.
compare = Voici les notices côte à côte :
compare-odd = D’après les images, l’intrus est { $record }.
compare-no-odd = D’après les images, aucun ne se distingue des autres.
compare-which = Quelles notices dois-je comparer ? Indiquez-en deux à cinq, par leur titre ou leur place dans la liste.
kin = Ces notices d’autres collections sont liées à { $record } :
kin-none = Je n’ai rien trouvé dans les autres collections qui soit lié à { $record }.
kin-look = d’aspect semblable
each = Voici ce que dit le catalogue sur chacun :
each-missing = non indiqué

saved-one = J’ai enregistré { $record } dans votre liste « { $words } ».
saved = Je les ai enregistrés dans votre liste « { $words } ».
saving-failed = Je n’ai pas pu l’enregistrer : { $cause }
list-elsewhere = Je peux seulement ajouter à une liste. Pour la voir, la trier ou la raccourcir, ouvrez « Listes » en haut de la page.
lesson = J’ai créé une leçon sur « { $words } » ({ $age } ans, { $minutes } minutes) avec ces objets. Ouvrez-la pour la modifier, imprimer sa fiche ou jouer à son quiz.
lesson-failed = Je n’ai pas pu créer cette leçon : { $cause }
lesson-topic = Volontiers ! Donnez le thème dans le même message, par exemple « Crée une leçon de 45 minutes sur les fruits pour des enfants de dix ans ».
lesson-has-all = Cette leçon a déjà une fiche, des diapositives et un quiz. Ouvrez-la, ou donnez un nouveau thème.

ask-more = Montre-m’en plus
ask-first = Parle-moi du premier
ask-like-first = D’autres comme le premier
ask-compare = Compare les trois premiers
ask-oldest = Lequel est le plus ancien ?
ask-details = Dis-m’en plus sur cet objet
ask-maker = Qui l’a fait ?
ask-date = De quand date-t-il ?
ask-size = Quelle est sa taille ?
ask-similar = Montre-moi des objets similaires
ask-kin = Qu’est-ce qui lui est lié dans les autres collections ?
ask-collection = Parle-moi de sa collection
ask-describe = Décris l’image
ask-read = Lis son étiquette
ask-again = Es-tu sûr ? Regarde encore
ask-browse = Montre-moi ce que contient cette collection
ask-collections = Quelles collections y a-t-il ?
ask-ideas = Propose-moi des idées
ask-total = Quelle est la taille du catalogue ?

label-artist = Artiste
label-condition = État
label-contacts = Contacts
label-creator = Auteur
label-culture = Culture
label-date = Date
label-description = Description
label-dimensions = Dimensions
label-licence = Licence
label-provenance = Provenance
label-source = Source
label-subjects = Sujets
label-year = Année
