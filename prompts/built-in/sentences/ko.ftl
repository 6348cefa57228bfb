# Korean, model-translated from en.ftl, which explains the variables.

hello = 안녕하세요! 컬렉션에 대해 편하게 물어보시거나 소장품 사진을 보내 주세요.
thanks = 천만에요! 언제든지 다시 물어보세요.
help =
    이 카탈로그의 컬렉션을 둘러보시도록 도와드립니다. 할 수 있는 일은 다음과 같습니다.

    - 주제, 생김새, 제작자, 번호로 소장품을 찾고 비슷한 것 찾기
    - 사진으로 소장품의 기록 찾기
    - 소장품이나 컬렉션에 대해 카탈로그에 적힌 내용 알려 주기
    - 이미지를 살펴보고 라벨을 읽고 기록 비교하기
    - 컬렉션을 나열하고 기록 수 세기
    - 수업이나 발표 아이디어 제안하기
    - 기록을 목록에 저장하고, 학습지와 퀴즈가 있는 수업 만들기

    무엇을 보고 싶으신가요?
unclear = 좋습니다! 동물, 식물, 장소, 색, 작가 중 어떤 것을 생각하고 계신가요? 아니면 아이디어를 제안해 드릴까요?
beyond = 그 질문에는 답할 수 없습니다. 저는 작은 내장 모델이며 카탈로그에 적힌 내용만 전합니다. 더 강력한 모델을 추가하려면 `OPENAI_API_KEY`, `GEMINI_API_KEY` 또는 `COLLEX_CHAT_URL` 값을 설정하고 CollEX를 다시 시작한 뒤 모델 목록에서 선택하세요.
related = 다음 기록에 “{ $words }” 내용이 나옵니다.
which-record = 어떤 소장품을 말씀하시나요? 제목, 번호 또는 목록에서의 순서를 알려 주세요.
which-collection = 어떤 컬렉션을 말씀하시나요?
failed = 조회에 실패했습니다. 다시 시도하시거나 다르게 말씀해 주세요.
cut-short = 끝내기 전에 멈춰야 했습니다. 한 번에 하나씩 다시 물어봐 주세요.
empty = 카탈로그가 비어 있습니다. 시작 페이지에서 샘플을 불러오거나 `collex import` 명령으로 컬렉션을 추가하세요.

statistics = 카탈로그에는 컬렉션 { $collections }개에 기록 { $records }건과 이미지 { $pictures }장이 있습니다.
collections-all = 컬렉션은 모두 { $count }개입니다:
collections-found = “{ $words }”에 가장 가까운 컬렉션입니다:
collections-none = “{ $words }”에 해당하는 컬렉션을 찾지 못했습니다.
collection-size = { $collection } 컬렉션에는 기록이 { $count }건 있습니다.
within = { $collection } 컬렉션에서만 찾았습니다.

count = “{ $words }”에 해당하는 기록은 { $count }건입니다.
count-none = “{ $words }” 단어가 들어 있는 기록은 없습니다. 이미지에서 찾아 드릴 수는 있습니다.
count-all = 집계된 기록은 { $count }건입니다.
count-value = “{ $labels }” 항목이 그 값인 기록을 센 것이며, 어디서든 언급한 기록은 { $count }건입니다.
count-blanks = 해당 값이 없는 기록은 { $count }건입니다.
dated = 연대가 “{ $words }”인 기록만 포함했습니다.
only = “{ $words }” 조건에 맞는 기록만 포함했습니다.
left-out = “{ $words }” 조건은 반영하지 못해 이 답변에서 제외했습니다.
count-part = “{ $words }”의 경우 “{ $labels }” 항목이 그 값인 기록을 포함했습니다.
count-each = 각 항목별 기록 수:
count-by-look = “{ $words }”의 수는 셀 수 없습니다. 목록이 다른 언어로 되어 있어서인지 이 단어가 있는 기록이 없습니다. 대신 사진으로 검색했습니다.
rights-shared = { $record } 자체의 권리 정보는 없습니다. { $collection }에 대한 목록의 내용은 다음과 같습니다:
sorted = “{ $words }” 순으로 정렬했습니다.
found = “{ $words }” 검색 결과입니다.
found-by-look = 목록에 “{ $words }”(이)라는 말이 들어 있는 기록은 없습니다. 다음은 겉모습이 비슷할 뿐입니다.
found-first = 첫 번째는 { $record }입니다.
found-nearest = “{ $words }”에 분명히 맞는 것은 찾지 못했습니다. 다음은 가장 가까운 것일 뿐입니다.
found-none = “{ $words }”에 대한 결과가 없습니다. 다른 단어로 찾거나 아이디어를 요청해 보세요.
listed = 먼저 기록 몇 건을 보여 드립니다.
more = 몇 가지 더 보여 드립니다.
more-nearest = 몇 가지 더 보여 드리지만 가장 가까운 것일 뿐입니다.
more-none = 더 이상 없습니다.
more-offer = 나머지를 보시려면 더 보여 달라고 하세요.
similar = { $record }에 가장 가까운 소장품입니다.
similar-none = 비슷한 것을 찾지 못했습니다.
photo-same = 사진 속 소장품은 { $record }일 가능성이 매우 높습니다.
photo-similar = 사진 속 물건이 카탈로그에 있는지 확실하지 않습니다. 다음이 가장 비슷하며, 가장 가까운 것은 { $record }입니다.
photo-nearest = 카탈로그에 사진과 많이 닮은 것은 없습니다. 다음은 가장 가까운 것일 뿐입니다.
ideas = 카탈로그에 기록이 있는 아이디어입니다. 하나를 골라 살펴보세요:
ideas-none = 카탈로그에서 “{ $words }” 관련 내용을 찾지 못했습니다. 다른 주제로 해 볼까요?

record = { $collection } 컬렉션의 { $record }에 대해 카탈로그에 적힌 내용입니다:
record-best = 맞는 기록이 여러 건이어서 가장 잘 맞는 것을 골랐습니다.
record-longer = 이 기록에는 더 긴 글도 있으니 물어보세요: { $labels }.
missing = { $topic ->
        [maker] { $record }의 제작자는 기록되어 있지 않습니다.
        [date] { $record }의 연대는 기록되어 있지 않습니다.
        [material] { $record }의 재료는 기록되어 있지 않습니다.
        [size] { $record }의 크기는 기록되어 있지 않습니다.
        [place] { $record }의 장소는 기록되어 있지 않습니다.
       *[other] { $record }에 대해 카탈로그에는 그런 내용이 없습니다.
    }
missing-instead = 다만 { $collection } 컬렉션의 기록에는 다음 내용이 있습니다:

look = { $record }의 이미지를 살펴보았습니다. 다음은 기계가 읽은 것이며 카탈로그의 내용이 아닙니다:
look-photo = 보내 주신 사진을 살펴보았습니다. 다음은 기계가 읽은 것입니다:
look-again = 더 자세히 다시 살펴보았습니다. 다음은 기계가 읽은 것입니다:
look-no-text = 이미지에서 글자를 읽지 못했습니다.
look-not-found = 이미지에서 그것을 알아보지 못했습니다.
look-marked = 이미지에 표시했습니다.
look-roughly = 이미지의 표시는 대략적인 위치입니다.
look-english = 이미지를 보는 모델은 영어로만 답합니다.
look-failed = 이미지를 살펴보지 못했습니다: { $cause }
look-catalogue = 카탈로그에는 이렇게 적혀 있습니다:
no-picture = 카탈로그에 { $record }의 이미지가 없습니다.
sure = 저는 카탈로그에 적힌 내용과 검색 결과만 전합니다. 기록을 열어 확인해 보세요.
compare = 기록을 나란히 놓으면 다음과 같습니다:
compare-odd = 이미지로 보면 가장 다른 것은 { $record }입니다.
compare-no-odd = 이미지로 보면 특별히 다른 것은 없습니다.
compare-which = 어떤 기록을 비교할까요? 제목이나 목록의 순서로 두 건에서 다섯 건을 알려 주세요.
kin = 다른 컬렉션에서 { $record }에 연관된 기록입니다:
kin-none = 다른 컬렉션에서 { $record }에 연관된 기록을 찾지 못했습니다.
kin-look = 생김새가 비슷함
each = 각각에 대해 카탈로그에 적힌 내용입니다:
each-missing = 기록 없음

saved-one = { $record }을(를) “{ $words }” 목록에 저장했습니다.
saved = 이것들을 “{ $words }” 목록에 저장했습니다.
saving-failed = 저장하지 못했습니다: { $cause }
list-elsewhere = 저는 목록에 추가만 할 수 있습니다. 보거나 순서를 바꾸거나 빼려면 페이지 위쪽의 “목록”을 여세요.
lesson = 이 소장품들로 “{ $words }” 수업을 만들었습니다({ $age }세, { $minutes }분). 열어서 편집하거나 학습지를 인쇄하거나 퀴즈를 풀어 보세요.
lesson-failed = 그 수업을 만들지 못했습니다: { $cause }
lesson-topic = 좋습니다! “열 살 어린이를 위한 45분짜리 과일 수업을 만들어 줘”처럼 주제를 한 메시지에 함께 알려 주세요.
lesson-has-all = 그 수업에는 이미 학습지, 슬라이드, 퀴즈가 있습니다. 수업을 열거나 새 주제를 알려 주세요.

ask-more = 더 보여 주세요
ask-first = 첫 번째에 대해 알려 주세요
ask-like-first = 첫 번째와 비슷한 것을 보여 주세요
ask-compare = 처음 세 개를 비교해 주세요
ask-oldest = 이 중 가장 오래된 것은 무엇인가요?
ask-details = 더 자세히 알려 주세요
ask-maker = 누가 만들었나요?
ask-date = 언제 만들어졌나요?
ask-size = 크기는 얼마인가요?
ask-similar = 비슷한 소장품을 보여 주세요
ask-kin = 다른 컬렉션에 연관된 것이 있나요?
ask-collection = 그 컬렉션에 대해 알려 주세요
ask-describe = 이미지를 묘사해 주세요
ask-read = 라벨을 읽어 주세요
ask-again = 확실한가요? 다시 봐 주세요
ask-browse = 이 컬렉션에 있는 것을 보여 주세요
ask-collections = 어떤 컬렉션이 있나요?
ask-ideas = 아이디어를 제안해 주세요
ask-total = 카탈로그의 규모는 얼마나 되나요?

label-artist = 작가
label-condition = 보존 상태
label-contacts = 연락처
label-creator = 제작자
label-culture = 문화
label-date = 연대
label-description = 설명
label-dimensions = 크기
label-licence = 라이선스
label-provenance = 소장 내력
label-source = 출처
label-subjects = 주제
label-year = 연도
