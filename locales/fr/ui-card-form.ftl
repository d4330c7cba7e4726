card-form-next = Carte suivante
card-form-then = Ensuite : { $name }{ $more ->
    [0] {"."}
    [one] , puis une autre.
   *[other] , puis { $more } autres.
}
card-form-more = Autres valeurs
