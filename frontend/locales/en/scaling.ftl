words-only = Search by look is not available just now, so some things may be missed. Search by words works.
reembedding = Search by look is moving to a new model: { $number } to go.
