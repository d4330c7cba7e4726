## The paste box

import-open = Importer une liste
import-title = Importer une liste
import-label = Collez ou tapez une liste, ou un code de partage
import-example =
    Fangs, 300 Ko
    2 larbins
    1 goulue niveau 2 + dague
import-file = Ouvrir un fichier…
import-file-hint = ou déposez-le sur la fenêtre
import-drop = Déposez une liste pour l’importer
import-unreadable = Impossible d’ouvrir « { $name } » : c’est un dossier, ou le fichier est absent ou trop gros.
import-result = Ce que Muster lit
import-takes = Ce que vous pouvez apporter
import-takes-code = Un code de partage, de Muster ou du builder communautaire de Khârn-Âges (KA1), même au milieu d’un message.
import-takes-text = Une liste copiée depuis une messagerie ou un forum.
import-takes-typed = Une liste tapée à votre façon, un combattant par ligne.
import-takes-file = Un fichier qu’un ami a enregistré depuis Muster.
import-promise = Vous voyez la liste avant de l’ajouter. En cas de doute, Muster vous pose la question.
import-questions = À préciser
import-line = Ligne { $line } : { $text }
import-fighters = Combattants
import-leader = Leader
import-own-cards = Cette liste apporte ses propres valeurs pour : { $cards }. Elles restent avec elle, et votre catalogue ne change pas.
import-waiting = { $count ->
    [one] Un autre fichier attend.
   *[other] { $count } autres fichiers attendent.
}
import-is-campaign = C’est toute une campagne. Si vous l’avez déjà, seules les nouveautés sont ajoutées.
import-campaign = Importer cette campagne
import-skip = Passer celui-ci
import-add = Ajouter à mes bandes
import-add-all = Ajouter ces { $count } listes
import-clear = Effacer le texte
import-code-refused = Code { $number } : { $message }

## The Share dialog

share-open = Partager
share-title = Partager « { $name } »
share-forms = Façons de partager
share-text = Texte
share-text-hint = Pour une messagerie ou un forum. Tout le monde peut le lire, et Muster le relit sans rien perdre.
share-short = Abrégé
share-short-hint = Une ligne par combattant, et une seule pour ceux qui sont identiques, avec leur prix total. Muster le relit aussi.
share-code = Code
share-code-hint = Toute la liste en un seul mot, avec vos propres cartes. Votre ami le colle dans « Importer une liste ».
share-ka1 = Code KA1
share-ka1-hint = Pour un ami qui utilise le builder communautaire de Khârn-Âges sur le web.
share-left-out = Ce code ne contient pas : { $what }.
share-and = {"\u00A0; "}
share-to-copy = Ce qui sera copié
share-copy = Copier
share-copied = Copié. Collez-le où vous voulez.
share-copy-yourself = C’est sélectionné : copiez avec Ctrl+C.
share-files = Fichiers
share-save-named = Enregistrer : { $file }
share-file-roster = Fichier de liste
share-file-roster-hint = La liste, ses prix et vos propres cartes. C’est ce que demande un organisateur.
share-file-phone = Page pour téléphone
share-file-phone-hint = Une page à ouvrir pendant la partie, sans connexion ni application.
share-file-text = Fichier texte
share-file-text-hint = Le même texte que pour une messagerie, à joindre ou à garder.
share-file-format = Fichier de format
share-file-format-hint = Pour les organisateurs : le budget, les options et les règles maison de cette liste, pour vérifier chaque inscription.
import-is-pack = C’est un pack de cartes. Le Catalogue montre ce qu’il changerait avant de l’importer.
import-pack = L’ouvrir dans le Catalogue
import-title-campaign = Importer une campagne
import-title-pack = Importer un pack
