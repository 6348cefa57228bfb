# Model-translated from the English file.

## The form and the editor

nav-lessons = Leçons
lesson = Leçon
lessons-title = Créer une leçon
lessons-lead = Indiquez un sujet. Vous obtenez des objets des collections, une fiche, des diapositives et un quiz, tous modifiables.
lessons-own = Vos leçons
lesson-from-list = Avec les objets de la liste « { $title } »
lesson-make = Créer la leçon
lesson-topic = Sujet
lesson-age = Âge
lesson-minutes = Minutes
lesson-about = { $age } ans · { $minutes } minutes
lesson-introduction = Introduction
lesson-objects = Objets
lesson-see = Une question pour observer
lesson-think = Une question pour réfléchir
lesson-story = À raconter ensuite (sur la diapositive et dans le corrigé)
lesson-spare = Autres objets de la liste
lesson-open-list = Ouvrir la liste
lesson-add = Ajouter : { $what }
lesson-up = Monter : { $what }
lesson-down = Descendre : { $what }
lesson-activities = Activités et durées
lesson-activity-text = Consigne
lesson-activity-add = Ajouter une activité
lesson-timing-hint = La leçon dure autant que ses activités. Modifiez ses minutes en haut pour les allonger ou les raccourcir toutes.
lesson-worksheet = Fiche élève
lesson-key = Déroulé et corrigé
lesson-slides = Diapositives
lesson-quiz = Quiz
lesson-download = Télécharger pour usage hors ligne
lesson-replace = Remplacer
lesson-question = Question { $number }
lesson-question-add = Ajouter une question
lesson-quiz-hint = Les réponses viennent du catalogue. Une question n’est posée que si un seul choix est juste.
lesson-write = Faire rédiger le texte par { $model } · envoi à { $host }
lesson-write-hint = Le modèle reçoit le sujet, l’âge et les notices des objets. Cela peut prendre une minute. Vos propres textes sont conservés.
lesson-written = Texte de { $model }, vérifié d’après le catalogue. Phrases écartées : { $number }. Relisez-le avant le cours.
lesson-templates = Remplacer tous les textes par les textes types
lesson-saved = Enregistré.
lesson-delete = Supprimer cette leçon

## Sheets and slides

lesson-print = Imprimer
lesson-back = Retour à la leçon
lesson-name = Nom
lesson-date = Date
lesson-guess = Devine d’abord. Puis vérifiez ensemble sur le cartel.
lesson-ask-who = De qui ?
lesson-ask-when = De quand ?
lesson-open-questions = Les questions d’observation et de réflexion n’ont pas de réponse unique : demandez aux élèves de montrer ce qui leur fait dire cela. Les faits demandés sur la fiche sont en gras.
lesson-label = Voir le cartel
lesson-answer = Voir la réponse
lesson-full-screen = Plein écran

## The quiz

quiz-kind-detail = Retrouver le détail
quiz-kind-odd_one_out = L’intrus
quiz-kind-date_order = Ordre chronologique
quiz-kind-who = Qui ?
quiz-kind-where = Où ?
quiz-detail = De quelle image vient ce détail ?
quiz-odd_one_out = Trois d’entre eux portent « { $field } : { $value } » sur leur cartel. Quel est l’intrus ?
quiz-odd_one_out-date = Trois d’entre eux datent des années { $years }. Quel est l’intrus ?
quiz-date_order = Range-les du plus ancien au plus récent.
quiz-who = Qui a réalisé ceci ?
quiz-where = Quel lieu figure sur son cartel, à « { $field } » ?
quiz-detail-alt = Un détail de l’une des images
quiz-check = Vérifier mes réponses
quiz-again = Rejouer
quiz-right = Bravo !
quiz-wrong = Pas tout à fait. La réponse est : { $answer }
quiz-score = Bonnes réponses :
quiz-changed = Le quiz a changé, ou il manque une réponse. Réponds à nouveau à toutes les questions.
quiz-empty = Ce quiz n’a pas encore de questions. Il faut plusieurs objets avec de grandes images, ou des dates, auteurs ou lieux sûrs.

## Problems

problem-no-lesson = Cette leçon n’existe pas. Elle a peut-être été supprimée, ou appartient à un autre navigateur.
problem-lesson-topic = Donnez un sujet à la leçon.
problem-lesson-nothing = Aucun objet illustré ne correspond clairement à ce sujet. Essayez d’autres mots, ou créez la leçon à partir d’une liste.
problem-lesson-pictures = Une leçon demande au moins un objet avec une image.
problem-lesson-question = Ces objets ne permettent pas d’autre question de ce type à réponse unique. Essayez un autre type, ou ajoutez des objets.
problem-many-lessons = Vous avez trop de leçons. Supprimez-en une d’abord.
problem-lesson-changed = La leçon a été modifiée au même moment. Réessayez.

## Templates. They speak to pupils, and must fit any object: a painting, a crystal, a photograph or a bee.

lesson-activity-welcome = Pour commencer
lesson-activity-look = Observer de près
lesson-activity-compare = Comparer
lesson-activity-create = À toi
lesson-activity-quiz = Quiz
lesson-activity-close = Bilan
lesson-activity-own = Activité
lesson-do-quiz = As-tu bien observé ? Chaque question n’a qu’une bonne réponse.

## Up to 7 years

lesson-young-introduction = Aujourd’hui, notre sujet est « { $topic } ». Regardons des images d’un musée. Que vois-tu ?
lesson-young-welcome = Ferme les yeux et pense à « { $topic } ». Que vois-tu ? Dis-le à l’enfant à côté de toi.
lesson-young-look = Regarde chaque image pendant que nous comptons jusqu’à dix. Puis dis, dessine ou écris ce que tu as trouvé.
lesson-young-compare = Choisis deux images. Qu’est-ce qui est pareil ? Qu’est-ce qui est différent ?
lesson-young-create = Fais ton dessin sur « { $topic } » pour le musée de la classe.
lesson-young-close = Quelle image as-tu préférée ? Montre-la et dis pourquoi.
lesson-young-see-1 = Quelles couleurs vois-tu ?
lesson-young-see-2 = Quelles formes trouves-tu ? Dessines-en une.
lesson-young-see-3 = Trouve quelque chose de tout petit. Entoure-le.
lesson-young-see-4 = Que vois-tu en premier ?
lesson-young-see-5 = Où est-ce clair ? Où est-ce sombre ?
lesson-young-think-1 = À quoi cela te fait-il penser ?
lesson-young-think-2 = Comment serait-ce au toucher ?
lesson-young-think-3 = Donne-lui un nouveau nom.
lesson-young-think-4 = Si cela pouvait parler, que dirait-il ?
lesson-young-think-5 = À qui le montrerais-tu ? Pourquoi ?

## From 8 to 12 years

lesson-middle-introduction = Aujourd’hui, tu es détective au musée et ton enquête s’appelle « { $topic } ». Observe lentement, relève des indices et dis toujours ce qui te fait penser cela.
lesson-middle-welcome = À deux, notez cinq mots qu’évoque « { $topic } ». Que pourrait conserver un musée à ce sujet, et pourquoi ?
lesson-middle-look = Observe chaque objet en silence une demi-minute. Réponds aux questions de la fiche et devine avant que nous montrions le cartel.
lesson-middle-compare = Choisis les deux objets qui semblent les plus différents. Trouve deux différences et un point commun.
lesson-middle-create = Que manque-t-il à notre exposition « { $topic } » ? Dessine-le et écris un cartel qui donne envie de regarder de près.
lesson-middle-close = Complète : « Au début, je pensais…, mais maintenant je pense… ». Quel objet t’a fait changer d’avis ?
lesson-middle-see-1 = Note trois choses que tu vois. Commence par la plus grande.
lesson-middle-see-2 = Trouve un détail que d’autres pourraient manquer. Entoure-le et décris-le.
lesson-middle-see-3 = Quelles formes, lignes ou quels motifs trouves-tu ? Certains se répètent-ils ?
lesson-middle-see-4 = Décris-le pour qu’on puisse le dessiner sans le voir.
lesson-middle-see-5 = Où ton regard va-t-il d’abord ? Qu’est-ce qui l’attire ?
lesson-middle-think-1 = Que t’apprend-il sur notre sujet, « { $topic } » ?
lesson-middle-think-2 = Pourquoi a-t-on pu vouloir le conserver ? Qu’est-ce qui te fait dire cela ?
lesson-middle-think-3 = Qu’est-ce que l’image ne dit pas ? Écris une question pour le musée.
lesson-middle-think-4 = Donne-lui un nouveau titre. Quel indice t’en a donné l’idée ?
lesson-middle-think-5 = En quoi ressemble-t-il à quelque chose de ta vie, et en quoi est-il différent ?

## From 13 years

lesson-older-introduction = Ces objets sont tes sources sur « { $topic } ». Distingue ce que tu observes, ce que tu en déduis et ce qu’il faudrait vérifier.
lesson-older-welcome = Note une idée que tu as sur « { $topic } » et une question ouverte. Quelles preuves permettraient d’y répondre ?
lesson-older-look = Étudie chaque objet avant de lire son cartel. Décris d’abord, interprète ensuite. Compare enfin tes hypothèses au catalogue.
lesson-older-compare = Choisis deux objets qui montrent « { $topic } » différemment. Comment expliquer cet écart ? Appuie-toi sur des détails.
lesson-older-create = Conçois une petite exposition sur « { $topic } ». Choisis et ordonne les objets, donne un titre et rédige un texte de salle d’environ 60 mots.
lesson-older-close = Reviens à ta question de départ. À quoi ces objets ont-ils répondu, et que manque-t-il à cette sélection ?
lesson-older-see-1 = Décris-le en deux phrases, sans interpréter.
lesson-older-see-2 = Comment est-il structuré ? Relève proportions, symétrie et contrastes.
lesson-older-see-3 = Quels indices renseignent sur sa matière, sa taille ou son origine ?
lesson-older-see-4 = Quel détail n’as-tu remarqué qu’au second regard ?
lesson-older-see-5 = Que met en valeur cette vue, et que laisse-t-elle de côté ?
lesson-older-think-1 = Quelle affirmation sur « { $topic } » pourrait-il étayer ? Cite tes preuves.
lesson-older-think-2 = Pour qui et dans quel but a-t-il pu être réalisé ou collecté ?
lesson-older-think-3 = Est-ce une source fiable ? À quoi la confronterais-tu ?
lesson-older-think-4 = Comment son titre oriente-t-il ton regard ? Proposes-en un autre.
lesson-older-think-5 = Argumente pour ou contre sa conservation dans un musée.
