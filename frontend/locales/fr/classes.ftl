# Model-translated from the English file.

link-address = Lien
link-qr = Code QR du lien
link-same-network = Il fonctionne sur les appareils du même réseau, tant que ce serveur est en marche.
link-only-here = Ce lien ne fonctionne que sur cet ordinateur et n’a donc pas encore de code QR. Pour le partager sur le réseau local, relancez CollEX ainsi et rechargez cette page :
link-only-here-server = Cet ordinateur doit être sur le même Wi-Fi que les téléphones. Sur un serveur ou dans un conteneur, renseignez plutôt le réglage public_url.
span-minutes = { $count ->
    [one] { $number } minute
   *[other] { $number } minutes
}
span-hours = { $count ->
    [one] { $number } heure
   *[other] { $number } heures
}
span-days = { $count ->
    [one] { $number } jour
   *[other] { $number } jours
}
class = Classe
classes = Liens de classe
classes-lead = Un lien de classe ouvre un échange sur les objets que vous choisissez, et eux seuls. Les élèves scannent son code QR, sans compte et sans donner de nom.
class-make = Créer un lien de classe
class-title = Titre vu par les élèves
class-sees = Ce que les élèves peuvent voir
class-sees-nothing = Les élèves ne voient rien : votre choix est vide ou a été supprimé.
class-list = Les objets d’une liste
class-lesson = Les objets et le quiz d’une leçon
class-none = Aucune
class-questions = Questions de départ
class-questions-hint = Une par ligne. Les élèves les posent d’un geste.
class-lasts = Valable à partir de maintenant
class-unchanged = Sans changement
class-messages = Messages pour toute la classe
class-messages-hint = Chaque question compte, ainsi que chaque examen d’une image.
class-used = Messages utilisés
class-pupils = Appareils ayant posé une question
class-time-left = Temps restant
class-over = Terminé
class-try = Essayer comme élève
class-trying = Essai
class-stop-trying = Retour à mes pages
class-change = Prolonger ou retirer
class-withdraw = Retirer le lien
class-withdraw-warning = Le lien cesse aussitôt de fonctionner et les échanges des élèves sont supprimés.
class-withdraw-confirm = Retirer définitivement
class-leave = Quitter la classe
class-quiz = Jouer au quiz
class-messages-left = Messages restants pour la classe : { $number }
class-ended = Ce lien de classe est fermé
class-ended-lead = Le lien de classe a expiré, a été retiré ou est mal saisi. Votre enseignant peut vous en donner un autre.
class-spent = La classe a utilisé tous ses messages. Vous pouvez encore explorer, et votre enseignant peut en accorder d’autres.
class-not-here = Ce n’est pas possible dans une classe. Quittez d’abord la classe.
class-nothing-chosen = Choisissez ce que les élèves peuvent voir : une collection, une liste ou une leçon.
class-bad-title = Donnez au lien un titre de { $number } caractères au plus.
class-bad-questions = Il peut y avoir { $most } questions de départ, de { $longest } caractères au plus chacune.
class-bad-messages = Accordez de 1 à { $number } messages.
class-bad-end = Faites expirer le lien dans l’année qui vient.
class-too-many = Vous avez { $number } liens de classe. Retirez-en d’abord un.
