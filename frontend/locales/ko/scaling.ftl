# Model-translated from the English file.

words-only = 지금은 생김새 검색을 쓸 수 없어 일부 결과가 빠질 수 있습니다. 단어 검색은 됩니다.
reembedding = 생김새 검색을 새 모델로 옮기는 중: { $number }개 남음.
