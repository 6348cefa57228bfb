# Model-translated from the English file.

## The curator's pages

curator = Conservation
curator-import = Importer
curator-models = Modèles
curator-password = Mot de passe
curator-sign-out = Se déconnecter
curator-done-saved = Enregistré.
curator-done-hidden = Masqué aux visiteurs.
curator-done-shown = De nouveau visible des visiteurs.
curator-done-deleted = Supprimé.
curator-done-password = Le mot de passe est changé, et tous les autres navigateurs sont déconnectés.
curator-done-added = Le modèle est ajouté, et les visiteurs peuvent le choisir.
curator-done-added-untested = Le modèle est ajouté. Vérifiez ci-dessous où vont ses messages, puis testez-le.

## Signing in

curator-sign-in = Se connecter
curator-no-password = Aucun mot de passe n’a encore été choisi. Ouvrez le lien que CollEX a affiché dans le terminal au démarrage, ou demandez-en un nouveau :
curator-forgotten = Mot de passe oublié ?
curator-forgotten-how = Sur l’ordinateur où tourne CollEX, cette commande affiche un lien pour en choisir un nouveau :
curator-choose-password = Choisir un mot de passe
curator-choose-password-lead = Il permet d’importer, de corriger et de masquer des collections. Ce lien ne sert qu’une fois.
curator-change-password = Changer le mot de passe
curator-change-password-lead = Tous les autres navigateurs seront déconnectés.
curator-current-password = Mot de passe actuel
curator-new-password = Nouveau mot de passe
curator-repeat-password = Répéter le nouveau mot de passe
curator-password-rule = Au moins { $number } caractères. Quelques mots font un bon mot de passe.
curator-password-length = Un mot de passe doit compter de { $shortest } à { $longest } caractères.
curator-passwords-differ = Les deux nouveaux mots de passe diffèrent. Saisissez-les de nouveau.
curator-wrong-password = Ce mot de passe est incorrect.
curator-throttled = Trop de mots de passe incorrects. Réessayez dans { $number } s.
curator-signed-out = Aucune session n’est ouverte, donc rien n’a été modifié.
curator-stale-link = Ce lien a déjà servi, ou il est trop ancien.

## Collections

curator-about = Détails
curator-records = Notices
curator-quality = Qualité
curator-title = Titre
curator-description = Description
curator-contacts = Contacts, un par ligne
curator-fields = Champs
curator-private = Privé
curator-private-fields = Champs privés
curator-private-count = Champs privés : { $number }
curator-private-lead = Un champ coché n’atteint ni les visiteurs, ni la recherche, ni les modèles, et il est retiré définitivement des anciens échanges.
curator-card-first = Premier champ d’une fiche
curator-card-second = Second champ d’une fiche
curator-automatic = Automatique
curator-update = Mettre à jour et exporter
curator-update-lead = Vos corrections et marques survivent à un export plus récent. Le téléchargement contient tout, champs privés compris, et se réimporte à l’identique.
curator-upload-newer = Envoyer un export plus récent
curator-export = Télécharger en ZIP
curator-withdraw = Masquer ou supprimer
curator-withdraw-lead = L’effet est immédiat sur la recherche, les décomptes et les anciens échanges. Ce qui est masqué le reste après un import, et vous pouvez le rendre de nouveau visible.
curator-hide = Masquer aux visiteurs
curator-show = Montrer aux visiteurs
curator-hidden = Masqué
curator-collection-hidden = Cette collection est masquée aux visiteurs.
curator-delete = Supprimer…
curator-delete-confirm = Supprimer définitivement
curator-delete-collection-warning = Ceci supprime « { $title } » ({ $records }) avec ses images et vos corrections. C’est irréversible.
curator-unconfirmed = Rien n’a été supprimé, faute de confirmation.

## Records

curator-find = Chercher par numéro, titre ou champ
curator-only = Afficher
curator-only-all = Tout
curator-corrected = Corrigé
curator-correct-lead = Chaque ligne d’un champ est une valeur. Vos corrections survivent à tous les imports.
curator-source-says = Source :
curator-source-blank = (vide)
curator-revert = Rétablir
curator-revert-field = Rétablir : { $field }
curator-blank-fields = Champs vides ({ $number })
curator-as-visitor = Voir comme un visiteur
curator-record-hidden = Cette notice est masquée aux visiteurs.
curator-delete-record-warning = Ceci supprime la notice avec ses images et vos corrections. Un import qui la contient encore la ramène ; masquez-la pour l’éviter.

## Quality

curator-flaw-broken-picture = Image manquante ou abîmée
curator-flaw-no-picture = Pas d’image
curator-flaw-same-picture = Même image qu’une autre notice
curator-flaw-alike-picture = Presque la même image qu’une autre notice
curator-flaw-no-title = Pas de titre
curator-flaw-unread-date = Date non comprise
curator-flawless = Il n’y a rien à corriger.
curator-uncompared = Images non comparées par leur aspect : { $number }. Chacune doit d’abord être indexée.
curator-more-in-csv = Le fichier CSV en contient { $number } de plus.
curator-download-csv = Télécharger en CSV

## Models

curator-models-lead = Les visiteurs peuvent choisir chacun de ces modèles. Un fournisseur reçoit leurs messages et les champs publics des notices trouvées.
curator-no-models = Aucun modèle de conversation n’est configuré. Ajoutez-en un ci-dessous.
curator-model-here = Fonctionne dans CollEX même
curator-model-sends = Les messages vont à { $host }
curator-is-default = Par défaut
curator-is-vision = Examine les images
curator-vision-by = Les images sont examinées par { $model }.
curator-vision-off = Aucun modèle n’examine les images.
curator-model-test = Tester
curator-model-default = Choisir par défaut
curator-model-vision = Utiliser pour les images
curator-model-remove = Retirer
curator-trial-works = Cela fonctionne : le modèle a répondu et peut chercher dans le catalogue.
curator-trial-sees = Cela fonctionne : le modèle a décrit une image de test.
curator-trial-no-tools = Le modèle a répondu sans appeler d’outil ; il ne peut peut-être pas chercher dans le catalogue.
curator-trial-slow = Aucune réponse en { $number } s. Testez de nouveau, ou vérifiez le serveur.
curator-add-model = Ajouter un modèle
curator-key = Clé d’API
curator-key-hint = Une clé OpenAI, Anthropic, Gemini, OpenRouter, Groq, xAI ou Hugging Face suffit. Elle ne sera plus jamais affichée.
curator-model-address = Adresse
curator-model-address-hint = Pour tout autre serveur compatible OpenAI, comme Ollama à http://localhost:11434
curator-model-name = Modèle (facultatif)
curator-model-name-hint = Si vous laissez ce champ vide, CollEX en choisit un.
curator-add = Ajouter
curator-model-blank = Collez une clé, une adresse, ou les deux.
curator-unknown-key = Ce type de clé est inconnu. Collez-la de nouveau avec l’adresse de son fournisseur.
curator-bad-model-address = L’adresse doit commencer par http:// ou https://, sans mot de passe ni paramètres.

## Uploading

curator-import-title = Importer une collection
curator-import-lead = Envoyez votre export et vos photos tels quels. Vous verrez un aperçu avant toute modification.
curator-files = Fichiers
curator-files-hint = CSV, Excel, JSON, LIDO, IIIF, Darwin Core, images, ou un ZIP ou tar.gz qui les contient.
curator-folder = Un dossier entier
curator-folder-hint = Vos photos, avec ou sans l’export. Elles sont associées aux notices par leur nom de fichier.
curator-address = Ou une adresse web
curator-address-hint = D’un fichier, d’un manifeste ou d’une collection IIIF, ou d’un service OAI-PMH.
curator-into = Importer dans
curator-into-hint = Choisissez une collection pour la mettre à jour avec un export plus récent.
curator-into-new = Une nouvelle collection
curator-upload = Envoyer et prévisualiser
curator-upload-limits = Jusqu’à { $megabytes } Mo et { $files } fichiers. Un gros envoi prend du temps ; gardez cette page ouverte.
curator-last-report = Rapport du dernier import
curator-upload-nothing = Choisissez des fichiers ou un dossier, ou indiquez une adresse web.
curator-upload-both = Indiquez soit des fichiers, soit une adresse web, pas les deux.
curator-upload-too-large = Un envoi est limité à { $megabytes } Mo et { $files } fichiers. Importez les sources plus grandes avec la commande « collex import », ou augmentez le réglage upload_megabytes.
curator-upload-broke-off = L’envoi a été interrompu. Réessayez.
curator-bad-address = Une adresse web commence par https:// ou http://.
curator-bad-name = Le nom d’une collection tient sur une ligne de 500 caractères au plus, et ne peut pas être fait que de points.
curator-bad-file-name = Le nom de fichier « { $name } » est inutilisable. Renommez le fichier, puis recommencez.
curator-file-twice = Deux fichiers s’appellent « { $name } ». Retirez-en un, puis recommencez.
curator-disk-full = Le disque du serveur est plein. Libérez de la place, puis réessayez.
curator-import-busy = Un import est en cours. Attendez sa fin, ou annulez-le.

## The preview

curator-preview-title = Vérifier avant d’importer
curator-preview-lead = Voici comment CollEX lit votre source. Rien n’a encore été importé.
curator-name = Nom de la collection
curator-name-hint = Il fait partie de son adresse web. Lu comme : { $format }
curator-exists = La collection « { $name } » existe, et cet import la met à jour. Donnez un autre nom pour les séparer.
curator-skipped = Ignorées
curator-picture-files = Images
curator-picture-links = Images à récupérer
curator-missing-pictures = Images introuvables
curator-unmatched = Images sans notice correspondante
curator-problems = Problèmes
curator-and-more = Et { $number } de plus.
curator-first-records = Les premières notices
curator-made-ids = Aucune colonne n’identifie les notices, donc CollEX crée des identifiants. S’il y en a une, donnez-lui ci-dessous le rôle « Identifiant ».
curator-columns = Colonnes
curator-columns-lead = Corrigez le sens d’une colonne, et cochez celles que les visiteurs ne doivent pas voir. Vos choix sont retenus pour le prochain import.
curator-preview-again = Actualiser l’aperçu
curator-import-now = Importer ({ $number })
curator-discard = Abandonner
curator-role-id = Identifiant
curator-role-title = Titre
curator-role-pictures = Images
curator-role-captions = Légendes
curator-role-catalogue_number = Numéro d’inventaire
curator-role-maker = Auteur
curator-role-date = Date
curator-role-culture = Culture
curator-role-place = Lieu
curator-role-material = Matériau
curator-role-size = Dimensions
curator-role-subject = Sujet
curator-role-description = Description
curator-role-identifier = Autre numéro
curator-role-rights = Droits
curator-role-link = Lien
curator-role-other = Autre champ

## Importing

curator-previewing = Examen de la source
curator-importing = Import en cours
curator-working-lead = Vous pouvez quitter cette page ; le travail continue.
curator-step-starting = Démarrage
curator-step-unpacking = Décompression
curator-step-surveying = Lecture des colonnes
curator-step-reading = Enregistrement des notices et des images
curator-step-fetching = Récupération des images
curator-step-stopping = Arrêt
curator-count-of = { $done } sur { $total }
curator-per-second = { $number } par seconde
curator-per-minute = { $number } par minute
curator-seconds-left = encore { $number } s environ
curator-minutes-left = encore { $number } min environ
curator-cancel = Annuler
curator-continue = Continuer
curator-cancelled = L’import a été annulé. Ce qui était enregistré est conservé, et un nouvel envoi le complète.

## The report

curator-report-title = L’import est terminé
curator-added = Ajoutées
curator-updated = Mises à jour
curator-unchanged = Inchangées
curator-deleted = Supprimées
curator-incomplete = Une partie de la source n’a pas pu être lue jusqu’au bout. Les problèmes ci-dessous en donnent la raison.
curator-kept-private = Restent privés : { $fields }
curator-unfetched = Images encore à récupérer : { $number }. CollEX continue d’essayer, et le rapport de qualité liste les échecs.
curator-chat = L’explorer en conversation
curator-prompt = Parle-moi de la collection { $title }
curator-missing = Absentes de la source
curator-missing-lead = Ces notices viennent d’un import précédent et manquent dans celui-ci. Elles restent au catalogue, sauf si vous les supprimez.
curator-delete-missing-warning = Ceci supprime ces notices ({ $number }) avec leurs images et vos corrections. C’est irréversible.
