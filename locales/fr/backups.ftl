## Faults of the database

store-damaged = La base de données est endommagée, ou n’est pas celle de Muster. Elle est laissée telle quelle. Restaurez une sauvegarde pour continuer.
store-newer = La base de données vient d’une version plus récente de Muster. Elle est laissée telle quelle. Installez la dernière version pour l’ouvrir.
store-full = Le disque est plein : rien n’a été modifié. Ce qui était déjà enregistré est intact. Libérez de la place, puis réessayez.
store-read-only = Muster ne peut pas écrire dans son dossier de données : rien n’a été modifié. Vérifiez que c’est bien un dossier et que vous avez le droit d’y écrire, puis réessayez.
store-busy = Un autre programme occupe la base de données : rien n’a été modifié. Fermez-le, puis réessayez.

## Backups and exported libraries

backup-noun = sauvegarde
backup-none = Il n’y a aucune sauvegarde à restaurer.
backup-not-a-library = Ce fichier n’est pas une bibliothèque exportée par Muster. Rien n’a été modifié.
backup-damaged = Ce fichier est endommagé ou incomplet. Rien n’a été modifié. Essayez une autre copie.
backup-newer = Ce fichier vient d’une version plus récente de Muster. Rien n’a été modifié. Installez la dernière version pour le lire.
backup-library-sound = La base de données est en bon état : elle reste telle quelle.

## The command line

backup-holding = { $warbands ->
    [one] { $warbands } bande
   *[other] { $warbands } bandes
  }, { $campaigns ->
    [one] { $campaigns } campagne
   *[other] { $campaigns } campagnes
  }
backup-unreadable = illisible par cette version
backup-replaced = La bibliothèque contient maintenant : { $holding }.
backup-set-aside = L’ancienne base de données est conservée sous { $path }.
backup-is-database = C’est la base de données elle-même. Exportez vers un autre fichier.
backup-needs-replace = Cette bibliothèque n’est pas vide, et un import la remplace entièrement. Ajoutez --replace pour continuer : elle sera d’abord sauvegardée.
backup-way-restore = `muster backup restore latest` revient à la dernière sauvegarde, et `muster library start-afresh` commence une bibliothèque vide. Les deux conservent ce fichier, sous un autre nom.
backup-way-elsewhere = Pour travailler ailleurs : `muster library export -o FICHIER`, puis `muster --data DOSSIER library import FICHIER`.
backup-failed = La commande est faite, mais la sauvegarde automatique a échoué. { $why }
