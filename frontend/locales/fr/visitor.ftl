# Model-translated from the English file.

language-name = Français

## Every page

skip = Aller au contenu
nav = Menu principal
nav-ask = Demander
nav-collections = Collections
nav-search = Explorer
nav-chats = Vos échanges
language = Langue
curators = Conservateurs
to-start = Aller à l’accueil
records = { $count ->
    [one] { $number } notice
   *[other] { $number } notices
}
collections = { $count ->
    [one] { $number } collection
   *[other] { $number } collections
}
ideas = { $count ->
    [one] { $number } idée
   *[other] { $number } idées
}

## The start page

start-title = Que souhaitez-vous voir ?
start-lead = Posez votre question avec vos mots, ou montrez une photo. Les réponses arrivent avec les objets eux-mêmes.
examples = Exemples de questions
prompt-show = Montre-moi { $theme }
prompt-count = Combien de notices mentionnent { $theme } ?
prompt-collections = Quelles sont les collections ?
prompt-abilities = Que pouvez-vous faire ?
all-collections = Toutes les collections
continue = Reprendre un échange

## The empty catalogue

welcome-eyebrow = Bienvenue
welcome-title = Les étagères sont encore vides
sample-title = Essayer l’exemple
sample-lead = CollEX est fourni avec trois petites collections pédagogiques. Ce sont des dessins, et non des photos d’objets réels ; elles sont prêtes en un instant.
sample-load = Charger l’exemple
sample-importing = Dessin de l’exemple…
sample-failed = L’exemple n’a pas pu être chargé : { $message }
import-title = Importer votre collection
import-here = Envoyez un tableau et ses images, et vérifiez-les avant l’import.
import-open = Importer dans le navigateur
import-lead = Ou placez un tableau avec les colonnes id, title et image dans un dossier, à côté de vos images. Toutes les autres colonnes deviennent des champs.
import-from-source = Dans une copie du code source :
import-then = Lancez ceci dans un terminal, puis rechargez la page. Le serveur peut rester en marche.

## Downloads and indexing

progress = Progression
downloading = Téléchargement de { $model } : { $done } sur { $total } Mo
preparing = Préparation de { $model }
model-failed = { $model } n’est pas disponible. { $message }
indexing = Indexation pour la recherche par aspect : encore { $number }. La recherche par mots fonctionne déjà.
all-ready = Tout est prêt.

## Collections and records

collection = Collection
licence = Licence
source = Source
contacts = Contact
no-picture = Pas d’image
full-size = Ouvrir en taille réelle
as-json = Cette notice en JSON
similar = D’aspect semblable
ask-about = Poser une question sur cet objet
prompt-about = Parle-moi de { $title } ({ $identifier })
pages = Pages
page-of = Page { $page } sur { $pages }
page-number = Page { $page }
previous = Précédent
next = Suivant

## Looking at pictures

views = Vues
view-number = Vue { $number }
look-title = Regarder de plus près
look-words = Une question sur l’image, ou quoi y chercher
look-ask = Demander
look-locate = Repérer
look-caption = Décrire
look-describe = Décrire en détail
look-read = Lire le texte
look-detect = Trouver des éléments
look-search = Chercher des semblables
look-again = Regarder à nouveau
look-remote = { $model } · l’image est envoyée à { $host }
looking = Examen de l’image…
crop = Choisir une zone
crop-drag = Tracez un cadre sur l’image, ou modifiez ces pourcentages.
crop-type = Indiquez la zone en pourcentage de l’image.
crop-left = Gauche
crop-top = Haut
crop-width = Largeur
crop-height = Hauteur
machine-read = Lecture automatique
machine-read-hint = Un modèle a vu cela dans l’image. Cela peut être faux et ne fait pas partie du catalogue.
sight-caption = Description
sight-text = Texte dans l’image
sight-things = Éléments de l’image
sight-named = Recherché : { $names }
sight-closer = Vu de près :
sight-no-text = Aucun texte n’a été trouvé.
sight-nothing = Rien n’a été trouvé.
sight-approximate = Les cadres sont approximatifs.
sight-english = Ce modèle ne répond qu’en anglais.

## Comparing

compare = Comparer
compare-title = Côte à côte
compare-choose = Choisissez de deux à cinq notices.
compare-pick = Comparer : { $title }
compare-clear = Effacer
compare-more = Ajouter une notice
compare-add = Ajouter
compare-differs = diffère
compare-differences = { $count ->
    [one] { $number } champ diffère.
   *[other] { $number } champs diffèrent.
}
compare-odd = L’intrus, par son aspect
compare-open = Comparer tous les champs
compare-json = Cette comparaison en JSON
compare-too-many = On peut comparer cinq notices au plus. Voici les cinq premières.
compare-gone = Certaines des notices choisies ne sont plus disponibles.
role-description = Description
role-number = Numéro d’inventaire
role-size = Dimensions

## Explore

search = Rechercher
search-title = Explorer le catalogue
search-within = Rechercher dans cette collection
search-placeholder = Des mots, un numéro ou un aspect
search-total = { $count ->
    [one] { $number } notice contient ces mots.
   *[other] { $number } notices contiennent ces mots.
}
search-total-and-alike = { $count ->
    [one] { $number } notice contient ces mots ; les autres en ont l’aspect.
   *[other] { $number } notices contiennent ces mots ; les autres en ont l’aspect.
}
search-nearest-too = Ces notices ne correspondent pas. Ce sont seulement les plus proches après celles ci-dessus.
search-alike = Le plus ressemblant vient en premier.
search-nothing = Aucun résultat. Essayez avec moins de mots, ou d’autres.
mode = Rechercher par
mode-both = Mots et aspect
mode-words = Mots seulement
mode-looks = Aspect seulement
mode-titles = Sens des titres
search-alike-sorted = Ces objets en ont l’aspect.
search-too-narrow = Aucune notice ne remplit toutes ces conditions. Retirez un filtre.
focus = Détail
focus-placeholder = Un détail de l’image
drop-photo = (ou déposez-la ici)
focus-region = La zone qui ressemble le plus au détail
more-like = Plus comme ceci
less-like = Moins comme ceci
chip-like = Comme { $title }
chip-unlike = Pas comme { $title }
chip-crop = Zone de l’image
remove = Retirer : { $what }
start-over = Recommencer
why-exact = Titre ou numéro exact
why-look = Trouvé par son aspect
why-words = Trouvé dans : { $fields }
why-words-and-look = Trouvé par son aspect et dans : { $fields }
why-some-words = Certains mots dans : { $fields }
sorted = Ordre : { $order }
sort-best = Pertinence
sort-catalogue = Ordre du catalogue
sort-oldest = Les plus anciens d’abord
sort-newest = Les plus récents d’abord
sort-title = Par titre
sort-tallest = Les plus hauts d’abord
sort-smallest = Les plus petits d’abord

## Facets and conditions

narrow = Filtres
more = Plus…
blank = Non précisé
undated = Sans date
yes = Oui
no = Non
rarer-values = { $count ->
    [one] et { $number } valeur plus rare
   *[other] et { $number } valeurs plus rares
}
histogram = Notices par date
undated-records = { $number } sans date
year-bc = { $year } av. J.-C.
date-from = De
date-from-example = 500 av. J.-C.
date-to = À
date-to-example = 1880
any-licence = Toutes
condition = Autre condition
condition-hint = Un champ, l’un des signes = != < <= > >=, et une valeur
apply = Appliquer
field-any = Tout champ
field-collection = Collection
field-culture = Culture
field-date = Date
field-decade = Décennie
field-height = Hauteur
field-id = Identifiant
field-licence = Licence
field-maker = Auteur
field-material = Matériau
field-picture = Avec image
field-place = Lieu
field-subject = Sujet
field-title = Titre
test-is = { $field } : { $value }
test-is-not = { $field } : sauf { $value }
test-filled = { $field } : précisé
test-before = { $field } : avant { $value }
test-until = { $field } : jusqu’à { $value }
test-after = { $field } : après { $value }
test-from = { $field } : à partir de { $value }
test-below = { $field } : moins de { $value }
test-at-most = { $field } : au plus { $value }
test-above = { $field } : plus de { $value }
test-at-least = { $field } : au moins { $value }

## Counts and connections

count-all = Toutes les notices ont été comptées.
count-by-conditions = Compté : toutes les notices qui remplissent ces conditions.
count-by-words = Compté : les notices qui ont « { $words } » dans leur titre ou dans un champ.
count-by-value = Compté : les notices où « { $words } » est la valeur entière ({ $fields }).
count-a-field = un champ
count-mentions = { $count ->
    [one] { $number } autre ne fait que le mentionner.
   *[other] { $number } autres ne font que le mentionner.
}
count-show = { $count ->
    [one] Voir la notice
   *[other] Voir les notices
}
grouped-by = Regroupé par : { $field }
connections = Liens avec d’autres collections
kin-look = D’aspect semblable
kin-shares = En commun : { $value } ({ $field })

## The composer

your-message = Votre message
placeholder-first = Un objet ou un thème ?
placeholder-next = Posez une autre question
send = Envoyer
stop = Arrêter
photo = Photo
camera = Caméra
photo-attached = Photo jointe
remove-photo = Retirer la photo
your-photo = Votre photo
model = Modèle :
model-local = { $model } · fonctionne ici
model-remote = { $model } · envoie à { $host }
no-model = Aucun modèle de conversation n’est configuré. La recherche fonctionne quand même.

## Turns

in-line = D’autres posent aussi des questions. Vous êtes numéro { $number } dans la file.
kept-open-list = Ouvrir la liste « { $title } »
kept-open-lesson = Ouvrir la leçon
kept-lesson = Leçon sur « { $topic } » · { $age } ans · { $minutes } min
working = Recherche en cours…
retry = Réessayer
edit = Modifier
edit-hint = Cela remplace la réponse et tout ce qui suit.
edit-send = Redemander
end-limited = La recherche a été écourtée. Cette réponse utilise ce qui avait déjà été trouvé.
end-stopped = Arrêté.
gone = plus disponible
withheld = Omis, car le catalogue ne le confirme pas.
citation = Source : { $title }, { $field }
general = Connaissances générales, hors catalogue
follow-ups = Questions pour continuer
fit-nearest = Rien ne correspond vraiment. Voici seulement ce que le catalogue a de plus proche.
fit-similar = Ces objets se ressemblent ; le plus proche vient en premier.
fit-same-object = Le premier est très probablement l’objet de la photo.
fit-some-of = { $shown } sur { $total } notices correspondantes
steps = { $count ->
    [one] { $number } consultation du catalogue
   *[other] { $number } consultations du catalogue
}
tool-statistics = Décompte des fonds
tool-find_collections = Recherche de collections
tool-get_collection = Lecture sur une collection
tool-search_records = Recherche dans les notices
tool-similar_records = Recherche de ressemblances
tool-get_record = Lecture d’une notice
tool-count_records = Décompte des notices
tool-suggest_ideas = Recherche d’idées
tool-find_connections = Recherche de liens
tool-look_at_picture = Examen d’une image
tool-compare_records = Comparaison de notices
tool-save_to_list = Enregistrement dans une liste
tool-make_lesson = Création d’une leçon
argument-list = liste
argument-topic = thème
argument-age = âge
argument-minutes = minutes
argument-language = langue
argument-query = mots
argument-collection = collection
argument-record = notice
argument-records = notices
argument-picture = image
argument-question = question
argument-where = seulement
argument-sort = trié par
argument-group_by = regroupé par
argument-focus = détail
argument-like = comme
argument-unlike = pas comme
step-failed = a échoué
step-nearest = rien de proche
step-unfinished = inachevé

## Chats

new-chat = Nouvel échange
chats-none = Vous n’avez pas encore d’échange.
chats-private = Seuls ce navigateur et les appareils que vous y associez peuvent ouvrir ces échanges.
chat-title = Titre de l’échange
rename = Renommer
save = Enregistrer
delete = Supprimer
delete-warning = L’échange et ses photos seront supprimés définitivement.
delete-confirm = Supprimer cet échange
just-now = À l’instant
minutes-ago = { $count ->
    [one] Il y a { $number } minute
   *[other] Il y a { $number } minutes
}
hours-ago = { $count ->
    [one] Il y a { $number } heure
   *[other] Il y a { $number } heures
}
days-ago = { $count ->
    [one] Il y a { $number } jour
   *[other] Il y a { $number } jours
}

## Problems

problem-title = Cela n’a pas fonctionné
problem-not-found-title = Introuvable
problem-not-found = { $what ->
    [chat] Cet échange n’existe pas. Il a peut-être été supprimé, ou appartient à un autre navigateur.
   *[other] Il n’y a rien ici. Vérifiez l’adresse ; le contenu a peut-être été retiré.
}
problem-empty = Écrivez un message ou ajoutez une photo.
problem-still-answering = Une réponse est encore en cours. Attendez-la, ou arrêtez-la.
problem-photo-format = Les images { $format } ne peuvent pas être lues. Enregistrez la photo en JPEG ou PNG.
problem-not-a-picture = Ce fichier n’est pas une image. Choisissez par exemple un fichier JPEG, PNG, HEIC, WebP ou TIFF.
problem-disk-full = Le disque du serveur est plein, ceci n’a donc pas pu être enregistré. Tout ce qui l’a été auparavant est conservé. Prévenez les responsables du site et réessayez quand il y aura de la place.
problem-internal = Une erreur s’est produite sur le serveur. Réessayez ; les détails sont dans son journal.
problem-offline = Le serveur est injoignable. Vérifiez la connexion et réessayez.
problem-photo-too-large = La photo dépasse { $number } Mo. Choisissez-en une plus petite.
problem-photo-gone = La photo de cette recherche n’est plus conservée, ou appartient à un autre navigateur. Ajoutez-la à nouveau, ou retirez-la.
problem-photo-empty = Ce fichier est vide. Choisissez à nouveau la photo.
problem-photo-damaged = Le fichier { $format } est endommagé ou incomplet. Enregistrez-le à nouveau en JPEG ou PNG.
problem-photo-pixels = L’image dépasse { $number } mégapixels. Choisissez-en une plus petite.
problem-photo-slow = L’envoi de la photo a pris trop de temps. Réessayez.
problem-no-title = Donnez un titre à l’échange.
problem-busy = Trop de questions sont en cours de traitement. Réessayez dans un instant.
problem-not-indexed = La recherche par aspect n’est pas prête : les images sont en cours d’indexation. La recherche par mots fonctionne déjà.
problem-no-looks = La recherche par aspect est indisponible pour le moment. Réessayez, ou cherchez par mots seulement.
problem-no-words = Écrivez d’abord une question, ou nommez ce qu’il faut repérer.
problem-crop = La zone ne doit être ni vide ni hors de l’image. Utilisez des nombres de 0 à 100.
problem-part-too-small = Cette zone a trop peu de pixels. Choisissez-en une plus grande.
problem-no-closer = L’image a trop peu de pixels pour regarder de plus près.
problem-blank = L’image est vide : elle est d’une seule couleur.
problem-lost = Le fichier de l’image a été perdu. Il faut l’importer ou l’envoyer à nouveau.
problem-no-vision = Aucun modèle de vision n’est configuré. Un conservateur peut activer le modèle intégré, ou ajouter un fournisseur.
problem-stays-here = Cette photo reste sur ce serveur, où aucun modèle de vision ne fonctionne. Envoyez-la plutôt dans un échange avec un modèle externe.
problem-only-english = Le modèle de vision intégré ne comprend que l’anglais. Posez la question en anglais.
