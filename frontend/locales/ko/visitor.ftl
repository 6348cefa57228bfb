# Model-translated from the English file.

language-name = 한국어

## Every page

skip = 본문으로 건너뛰기
nav = 주 메뉴
nav-ask = 질문
nav-collections = 컬렉션
nav-search = 탐색
nav-chats = 내 대화
language = 언어
curators = 큐레이터
to-start = 시작 페이지로 가기
records = 기록 { $number }건
collections = 컬렉션 { $number }개
ideas = 아이디어 { $number }개

## The start page

start-title = 무엇을 보고 싶으신가요?
start-lead = 편하게 질문하시거나 사진을 보여 주세요. 답변과 함께 소장품을 보여 드립니다.
examples = 질문 예시
prompt-show = { $theme } 보여 주세요
prompt-count = { $theme } 기록이 몇 개 있나요?
prompt-collections = 어떤 컬렉션이 있나요?
prompt-abilities = 무엇을 할 수 있나요?
all-collections = 모든 컬렉션
continue = 대화 이어 가기

## The empty catalogue

welcome-eyebrow = 환영합니다
welcome-title = 아직 진열대가 비어 있습니다
sample-title = 샘플 사용해 보기
sample-lead = CollEX에는 작은 교육용 컬렉션 세 개가 들어 있습니다. 실물 사진이 아닌 그림이며 금방 준비됩니다.
sample-load = 샘플 불러오기
sample-importing = 샘플을 그리는 중…
sample-failed = 샘플을 불러오지 못했습니다: { $message }
import-title = 내 컬렉션 가져오기
import-here = 표와 이미지를 올리고, 가져오기 전에 확인하세요.
import-open = 브라우저에서 가져오기
import-lead = 또는 id, title, image 열이 있는 표를 이미지와 같은 폴더에 넣으세요. 나머지 열은 모두 필드가 됩니다.
import-from-source = 소스 코드 사본에서는:
import-then = 터미널에서 다음을 실행한 뒤 페이지를 새로 고치세요. 서버는 켜 두어도 됩니다.

## Downloads and indexing

progress = 진행 상황
downloading = { $model } 내려받는 중: { $done } / { $total } MB
preparing = { $model } 준비 중
model-failed = { $model } 모델을 사용할 수 없습니다. { $message }
indexing = 생김새 검색을 위한 색인 중: { $number }개 남음. 단어 검색은 지금도 됩니다.
all-ready = 모두 준비되었습니다.

## Collections and records

collection = 컬렉션
licence = 라이선스
source = 출처
contacts = 연락처
no-picture = 이미지 없음
full-size = 원본 크기로 열기
as-json = 이 기록의 JSON
similar = 비슷하게 생긴 것
ask-about = 이 소장품에 대해 묻기
prompt-about = { $title } ({ $identifier })에 대해 알려 주세요
pages = 페이지
page-of = { $page } / { $pages } 페이지
page-number = { $page } 페이지
previous = 이전
next = 다음

## Looking at pictures

views = 이미지 목록
view-number = 이미지 { $number }
look-title = 자세히 보기
look-words = 이미지에 대해 묻거나 찾을 것을 적으세요
look-ask = 묻기
look-locate = 위치 표시
look-caption = 설명
look-describe = 자세히 설명
look-read = 글자 읽기
look-detect = 사물 찾기
look-search = 비슷한 것 검색
look-again = 다시 보기
look-remote = { $model } · 이미지 전송처: { $host }
looking = 이미지를 보는 중…
crop = 일부 선택
crop-drag = 이미지 위에서 상자를 끌어 그리거나 아래 백분율 값을 바꾸세요.
crop-type = 영역을 이미지에 대한 백분율로 입력하세요.
crop-left = 왼쪽
crop-top = 위
crop-width = 너비
crop-height = 높이
machine-read = 기계 판독
machine-read-hint = 모델이 이미지에서 본 내용입니다. 틀릴 수 있으며 카탈로그의 내용이 아닙니다.
sight-caption = 설명
sight-text = 이미지 속 글자
sight-things = 이미지 속 사물
sight-named = 찾는 대상: { $names }
sight-closer = 가까이서 보면:
sight-no-text = 글자를 찾지 못했습니다.
sight-nothing = 아무것도 찾지 못했습니다.
sight-approximate = 상자는 대략적인 위치입니다.
sight-english = 이 모델은 영어로만 답합니다.

## Comparing

compare = 비교
compare-title = 나란히 비교
compare-choose = 기록을 두 건에서 다섯 건까지 선택하세요.
compare-pick = 비교: { $title }
compare-clear = 선택 해제
compare-more = 기록 추가
compare-add = 추가
compare-differs = 다름
compare-differences = 필드 { $number }개가 다릅니다.
compare-odd = 생김새가 가장 다름
compare-open = 모든 필드 비교
compare-json = 이 비교의 JSON
compare-too-many = 기록은 최대 다섯 건까지 비교할 수 있습니다. 처음 다섯 건을 보여 드립니다.
compare-gone = 선택한 기록 중 일부는 더 이상 볼 수 없습니다.
role-description = 설명
role-number = 소장품 번호
role-size = 크기

## Explore

search = 검색
search-title = 카탈로그 탐색
search-within = 이 컬렉션에서 검색
search-placeholder = 단어, 번호 또는 생김새
search-total = 이 단어가 들어 있는 기록은 { $number }건입니다.
search-total-and-alike = 이 단어가 들어 있는 기록은 { $number }건이며, 나머지는 생김새가 맞는 것입니다.
search-nearest-too = 아래는 일치하는 것이 아니라, 위의 결과 다음으로 가까운 것입니다.
search-alike = 가장 닮은 것부터 보여 드립니다.
search-nothing = 찾은 것이 없습니다. 단어를 줄이거나 바꿔 보세요.
mode = 검색 방식
mode-both = 단어와 생김새
mode-words = 단어만
mode-looks = 생김새만
mode-titles = 제목의 의미
search-alike-sorted = 생김새가 맞는 기록입니다.
search-too-narrow = 모든 조건에 맞는 기록이 없습니다. 필터를 하나 빼 보세요.
focus = 초점
focus-placeholder = 이미지 속 세부
drop-photo = (또는 여기에 놓기)
focus-region = 초점과 가장 닮은 부분
more-like = 이런 것 더 보기
less-like = 이런 것 덜 보기
chip-like = 닮은 것: { $title }
chip-unlike = 닮지 않은 것: { $title }
chip-crop = 이미지의 일부
remove = 빼기: { $what }
start-over = 처음부터 다시
why-exact = 제목 또는 번호 일치
why-look = 생김새로 찾음
why-words = { $fields }에서 찾음
why-words-and-look = { $fields } 및 생김새로 찾음
why-some-words = { $fields }에 일부 단어 있음
sorted = 정렬: { $order }
sort-best = 관련도순
sort-catalogue = 카탈로그순
sort-oldest = 오래된 순
sort-newest = 최신순
sort-title = 제목순
sort-tallest = 높은 순
sort-smallest = 작은 순

## Facets and conditions

narrow = 필터
more = 더 보기…
blank = 기재 없음
undated = 연대 미상
yes = 예
no = 아니요
rarer-values = 그 밖의 드문 값 { $number }개
histogram = 연대별 기록
undated-records = 연대 미상 { $number }건
year-bc = 기원전 { $year }
date-from = 시작
date-from-example = 기원전 500
date-to = 끝
date-to-example = 1880
any-licence = 전체
condition = 직접 조건 입력
condition-hint = 필드, = != < <= > >= 중 하나, 값
apply = 적용
field-any = 모든 필드
field-collection = 컬렉션
field-culture = 문화
field-date = 연대
field-decade = 연대(10년)
field-height = 높이
field-id = 식별자
field-licence = 라이선스
field-maker = 제작자
field-material = 재질
field-picture = 이미지 있음
field-place = 장소
field-subject = 주제
field-title = 제목
test-is = { $field }: { $value }
test-is-not = { $field }: { $value } 제외
test-filled = { $field }: 기재됨
test-before = { $field }: { $value } 이전
test-until = { $field }: { $value }까지
test-after = { $field }: { $value } 이후
test-from = { $field }: { $value }부터
test-below = { $field }: { $value } 미만
test-at-most = { $field }: { $value } 이하
test-above = { $field }: { $value } 초과
test-at-least = { $field }: { $value } 이상

## Counts and connections

count-all = 모든 기록을 세었습니다.
count-by-conditions = 다음 조건에 맞는 기록을 모두 세었습니다.
count-by-words = 제목이나 필드에 “{ $words }” 내용이 있는 기록을 세었습니다.
count-by-value = { $fields }의 값 전체가 “{ $words }”인 기록을 세었습니다.
count-a-field = 어느 한 필드
count-mentions = 그 밖에 { $number }건은 언급만 합니다.
count-show = 기록 보기
grouped-by = { $field }별 분류
connections = 다른 컬렉션과의 연결
kin-look = 생김새가 비슷함
kin-shares = 공통점: { $value } ({ $field })

## The composer

your-message = 메시지
placeholder-first = 소장품이나 주제를 물어보세요
placeholder-next = 이어서 질문하세요
send = 보내기
stop = 중지
photo = 사진
camera = 카메라
photo-attached = 사진 첨부됨
remove-photo = 사진 빼기
your-photo = 내 사진
model = 모델:
model-local = { $model } · 이곳에서 실행
model-remote = { $model } · 전송처: { $host }
no-model = 대화 모델이 설정되지 않았습니다. 검색은 사용할 수 있습니다.

## Turns

in-line = 다른 분들도 질문하고 있습니다. 대기 순서는 { $number }번째입니다.
kept-open-list = “{ $title }” 목록 열기
kept-open-lesson = 수업 열기
kept-lesson = “{ $topic }” 수업 · { $age }세 · { $minutes }분
working = 답변을 준비하는 중…
retry = 다시 시도
edit = 수정
edit-hint = 이 답변과 그 뒤의 내용이 모두 바뀝니다.
edit-send = 다시 묻기
end-limited = 검색이 도중에 끝났습니다. 그때까지 찾은 내용으로 답합니다.
end-stopped = 중지되었습니다.
gone = 더 이상 볼 수 없음
withheld = 카탈로그에 근거가 없어 생략했습니다.
citation = 출처: { $title }의 { $field }
general = 카탈로그에 없는 일반 지식
follow-ups = 이어서 할 만한 질문
fit-nearest = 꼭 맞는 것은 없습니다. 카탈로그에서 가장 가까운 것일 뿐입니다.
fit-similar = 생김새가 비슷한 것들이며, 가장 가까운 것이 먼저 나옵니다.
fit-same-object = 첫 번째가 사진 속 소장품일 가능성이 매우 높습니다.
fit-some-of = 일치하는 기록 { $total }건 중 { $shown }건
steps = 카탈로그 조회 { $number }회
tool-statistics = 소장 규모 집계
tool-find_collections = 컬렉션 찾기
tool-get_collection = 컬렉션 정보 읽기
tool-search_records = 기록 검색
tool-similar_records = 닮은 것 찾기
tool-get_record = 기록 읽기
tool-count_records = 기록 세기
tool-suggest_ideas = 아이디어 모으기
tool-find_connections = 연결 찾기
tool-look_at_picture = 이미지 살펴보기
tool-compare_records = 기록 비교
tool-save_to_list = 목록에 저장
tool-make_lesson = 수업 만들기
argument-list = 목록
argument-topic = 주제
argument-age = 나이
argument-minutes = 분
argument-language = 언어
argument-query = 단어
argument-collection = 컬렉션
argument-record = 기록
argument-records = 기록
argument-picture = 이미지
argument-question = 질문
argument-where = 조건
argument-sort = 정렬
argument-group_by = 분류
argument-focus = 초점
argument-like = 닮은 것
argument-unlike = 닮지 않은 것
step-failed = 실패
step-nearest = 맞는 것 없음
step-unfinished = 끝나지 않음

## Chats

new-chat = 새 대화
chats-none = 아직 대화가 없습니다.
chats-private = 이 대화는 이 브라우저와 연결된 기기에서만 열 수 있습니다.
chat-title = 대화 제목
rename = 이름 바꾸기
save = 저장
delete = 삭제
delete-warning = 대화와 사진이 영구히 삭제됩니다.
delete-confirm = 이 대화 삭제
just-now = 방금
minutes-ago = { $number }분 전
hours-ago = { $number }시간 전
days-ago = { $number }일 전

## Problems

problem-title = 처리하지 못했습니다
problem-not-found-title = 찾을 수 없음
problem-not-found = { $what ->
    [chat] 그런 대화가 없습니다. 삭제되었거나 다른 브라우저의 대화일 수 있습니다.
   *[other] 여기에는 아무것도 없습니다. 주소를 확인하세요. 삭제되었을 수도 있습니다.
}
problem-empty = 메시지를 쓰거나 사진을 추가하세요.
problem-still-answering = 아직 답변 중입니다. 기다리거나 중지하세요.
problem-photo-format = { $format } 이미지는 읽을 수 없습니다. JPEG나 PNG로 저장하세요.
problem-not-a-picture = 이미지 파일이 아닙니다. JPEG, PNG, HEIC, WebP, TIFF 등의 파일을 선택하세요.
problem-disk-full = 서버 디스크가 가득 차서 저장하지 못했습니다. 이전에 저장한 내용은 안전합니다. 사이트 운영자에게 알리고, 공간이 생기면 다시 시도하세요.
problem-internal = 서버에서 문제가 생겼습니다. 다시 시도하세요. 자세한 내용은 서버 로그에 있습니다.
problem-offline = 서버에 연결할 수 없습니다. 연결을 확인하고 다시 시도하세요.
problem-photo-too-large = 사진이 { $number } MB보다 큽니다. 더 작은 사진을 선택하세요.
problem-photo-gone = 이 검색에 쓴 사진이 더 이상 보관되어 있지 않거나 다른 브라우저의 것입니다. 다시 추가하거나 빼세요.
problem-photo-empty = 빈 파일입니다. 사진을 다시 선택하세요.
problem-photo-damaged = { $format } 파일이 손상되었거나 잘렸습니다. JPEG나 PNG로 다시 저장하세요.
problem-photo-pixels = 이미지가 { $number } 메가픽셀을 넘습니다. 더 작은 것을 선택하세요.
problem-photo-slow = 사진 전송이 너무 오래 걸렸습니다. 다시 시도하세요.
problem-no-title = 대화 제목을 입력하세요.
problem-busy = 처리 중인 질문이 너무 많습니다. 잠시 후 다시 시도하세요.
problem-not-indexed = 이미지 색인이 끝나지 않아 생김새 검색은 아직 안 됩니다. 단어 검색은 지금도 됩니다.
problem-no-looks = 지금은 생김새 검색을 쓸 수 없습니다. 다시 시도하거나 단어로만 검색하세요.
problem-no-words = 먼저 질문을 쓰거나 표시할 대상을 적으세요.
problem-crop = 영역은 크기가 있어야 하고 이미지 안에 있어야 합니다. 0에서 100 사이의 수를 쓰세요.
problem-part-too-small = 그 영역은 픽셀이 너무 적습니다. 더 넓게 선택하세요.
problem-no-closer = 이미지의 픽셀이 너무 적어 더 가까이 볼 수 없습니다.
problem-blank = 빈 이미지입니다. 전체가 한 가지 색입니다.
problem-lost = 이미지 파일이 없어졌습니다. 다시 가져오거나 올려야 합니다.
problem-no-vision = 비전 모델이 설정되지 않았습니다. 큐레이터가 내장 모델을 켜거나 제공자를 추가할 수 있습니다.
problem-stays-here = 이 사진은 이 서버에만 보관되는데, 이곳에는 비전 모델이 없습니다. 외부 모델을 쓰는 대화에서 보내 주세요.
problem-only-english = 내장 비전 모델은 영어만 이해합니다. 영어로 질문하세요.
