card-photo-wrong-kind = Seuls un profil, un objet ou un sort peuvent avoir une photo.
library-label-too-long = Une étiquette ou un nom de joueur compte { $most } caractères au plus.
library-too-many-tags = « { $name } » aurait plus de { $most } étiquettes. Retirez-en d’abord.
library-none-selected = Sélectionnez d’abord une bande.
library-too-many-selected = Cette action porte sur { $most } bandes au plus à la fois. Sélectionnez-en moins.
library-several = { $count ->
    [one] { $count } bande
   *[other] { $count } bandes
}
