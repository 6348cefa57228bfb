# Model-translated from the English file.

## Saving

nav-lists = Listes
list-save = Ajouter à une liste
list-save-record = Ajouter à une liste : { $title }
list-untitled = Ma liste
list-saved = Ajouté à « { $list } » : { $title }
list-saved-already = Déjà dans « { $list } » : { $title }
list-unsaved = Non enregistré : { $title }
list-open = Ouvrir la liste
list-choose = Choisir une liste
list-choose-other = Choisir une autre liste
list-back = Revenir où vous étiez
list-close = Fermer

## Lists

lists-title = Vos listes
lists-lead = Gardez des objets avec le signet de chaque carte, ou demandez-le dans un échange. Une liste reste privée tant que vous ne la partagez pas.
list-new-title = Titre d’une nouvelle liste
list-create = Créer
list-title = Titre de la liste
list-empty = Il n’y a encore rien ici. Appuyez sur le signet d’une carte pour l’ajouter.
list-lesson = Créer une leçon
list-top = Placer en premier
list-up = Monter
list-down = Descendre
list-remove = Retirer
list-note-add = Ajouter une note
list-note-edit = Modifier la note
list-delete = Supprimer cette liste
list-delete-warning = Vous pourrez annuler, mais les liens de partage de la liste cesseront définitivement.

## Undoing

list-undo = Annuler
list-undone = Annulé.
list-undone-before = Annulé. Auparavant : { $change }
list-created = La liste a été créée.
list-added = Un ajout a été fait.
list-removed = Une notice a été retirée.
list-annotated = Une note a été modifiée.
list-ordered = L’ordre a été modifié.
list-renamed = La liste a été renommée.
list-deleted = « { $list } » a été supprimée.

## Read-only links

share = Partager
share-preview = Ceci est un aperçu.
share-preview-lead = Personne d’autre ne le voit pour l’instant. Le lien montrera ce qui suit, sans vos ajouts ultérieurs.
share-publish = Créer le lien
share-cancel = Abandonner
share-include-notes = Inclure mes notes
share-omit-notes = Exclure mes notes
share-include-photos = Inclure mes photos
share-omit-photos = Exclure mes photos
share-published = Le lien est prêt.
share-published-lead = Toute personne qui l’a peut lire ce qui suit, jusqu’à ce que vous le retiriez.
share-withdraw = Retirer le lien
share-with-notes = avec les notes
share-with-photos = avec les photos
shares-title = Vos liens
shares-lead = Toute personne qui a l’un de ces liens peut le lire. Ouvrez-en un pour voir ce qu’elle voit et copier son adresse.
shares-none = Vous ne partagez rien. Chaque liste et chaque échange a un bouton pour cela.
shared-list = Liste partagée
shared-chat = Échange partagé
shared-by-visitor = Ceci est partagé par un visiteur. Le titre, les notes et les questions sont les siens.
shared-copy = Copier dans mes listes
shared-ask = Poser votre propre question

## Other devices

devices-title = Autres appareils
devices-lead = Un lien privé donne vos listes, échanges et leçons à un autre appareil. Ce qu’il a déjà s’ajoute aux vôtres.
devices-link = Associer un autre appareil
devices-link-warning = Ouvrez ce lien sur votre autre appareil dans les { $number } minutes. Il ne sert qu’une fois. Ne le donnez à personne : il ouvre tout ce que vous avez ici.
devices-linked = Autres appareils associés : { $number }
devices-disconnect = Dissocier tous les autres
devices-leave = Dissocier cet appareil
devices-disconnect-hint = Un appareil dissocié repart de zéro. Tout reste sur les autres.
devices-confirm-title = Associer cet appareil ?
devices-confirm-lead = Cet appareil et celui qui a créé le lien auront les mêmes listes, échanges et leçons. Rien ne sera perdu.
devices-confirm-warning = Ne continuez que si vous avez créé ce lien vous-même. Son auteur verra tous vos échanges, photos et listes, présents et à venir.
devices-confirm = Associer cet appareil

## Problems

problem-no-list = Cette liste n’existe pas. Elle a peut-être été supprimée, ou appartient à un autre navigateur.
problem-no-entry = Cette notice n’est pas dans la liste. Rouvrez la liste.
problem-list-title = Donnez à la liste un titre de 200 caractères au plus.
problem-list-note = Une note compte au plus 1 000 caractères. Raccourcissez-la.
problem-list-full = Une liste contient au plus 1 000 notices. Créez-en une autre.
problem-many-lists = Vous avez le nombre maximal de listes. Supprimez-en d’abord une.
problem-no-undo = Cela ne peut plus être annulé : la liste a changé depuis, ou c’est trop ancien. Rouvrez la liste.
problem-no-share = Ce lien n’existe pas. Il a peut-être été retiré ; demandez-en un nouveau.
problem-many-shares = Vous avez le nombre maximal de liens. Retirez-en d’abord un.
problem-device-link-spent = Ce lien a déjà servi, ou il est trop ancien. Créez-en un autre sur l’appareil qui a vos listes.
problem-device-link-own = Cet appareil a déjà vos listes. Ouvrez le lien sur l’autre.
problem-many-devices = Trop d’appareils sont associés. Dissociez d’abord les autres.
