card-form-next = Next card
card-form-then = Next: { $name }{ $more ->
    [0] {"."}
   *[other] , then { $more } more.
}
card-form-more = Other values
