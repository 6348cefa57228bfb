# Model-translated from the English file.

## The curator's pages

curator = 큐레이터
curator-import = 가져오기
curator-models = 모델
curator-password = 비밀번호
curator-sign-out = 로그아웃
curator-done-saved = 저장했습니다.
curator-done-hidden = 방문자에게 숨겼습니다.
curator-done-shown = 방문자가 다시 볼 수 있습니다.
curator-done-deleted = 삭제했습니다.
curator-done-password = 비밀번호를 바꾸었고, 다른 브라우저는 모두 로그아웃되었습니다.
curator-done-added = 모델을 추가했습니다. 방문자가 선택할 수 있습니다.
curator-done-added-untested = 모델을 추가했습니다. 메시지가 어디로 가는지 아래에서 확인한 뒤 테스트하세요.

## Signing in

curator-sign-in = 로그인
curator-no-password = 아직 비밀번호가 없습니다. CollEX가 시작할 때 터미널에 출력한 링크를 열거나, 터미널에서 새 링크를 만드세요:
curator-forgotten = 비밀번호를 잊으셨나요?
curator-forgotten-how = CollEX가 실행 중인 컴퓨터에서 이 명령을 실행하면 새 비밀번호를 정하는 링크가 나옵니다:
curator-choose-password = 비밀번호 정하기
curator-choose-password-lead = 이 비밀번호로 컬렉션을 가져오고, 고치고, 숨길 수 있습니다. 이 링크는 한 번만 쓸 수 있습니다.
curator-change-password = 비밀번호 변경
curator-change-password-lead = 다른 브라우저는 모두 로그아웃됩니다.
curator-current-password = 현재 비밀번호
curator-new-password = 새 비밀번호
curator-repeat-password = 새 비밀번호 확인
curator-password-rule = { $number }자 이상. 낱말 몇 개를 이으면 좋은 비밀번호가 됩니다.
curator-password-length = 비밀번호는 { $shortest }자 이상 { $longest }자 이하여야 합니다.
curator-passwords-differ = 새 비밀번호가 서로 다릅니다. 다시 입력하세요.
curator-wrong-password = 비밀번호가 틀렸습니다.
curator-throttled = 비밀번호를 너무 많이 틀렸습니다. { $number }초 뒤에 다시 시도하세요.
curator-signed-out = 로그인하지 않아 아무것도 바뀌지 않았습니다.
curator-stale-link = 이미 사용했거나 만료된 링크입니다.

## Collections

curator-about = 정보
curator-records = 기록
curator-quality = 품질
curator-title = 제목
curator-description = 설명
curator-contacts = 연락처 (한 줄에 하나)
curator-fields = 필드
curator-private = 비공개
curator-private-fields = 비공개 필드
curator-private-count = 비공개 필드: { $number }
curator-private-lead = 선택한 필드는 방문자, 검색, 모델에 전달되지 않으며 지난 대화에서도 영구히 지워집니다.
curator-card-first = 카드의 첫째 필드
curator-card-second = 카드의 둘째 필드
curator-automatic = 자동
curator-update = 업데이트와 내보내기
curator-update-lead = 새 내보내기 파일을 올려도 수정 내용과 표시는 유지됩니다. 내려받는 파일에는 비공개 필드까지 모두 들어 있고, 그대로 다시 가져올 수 있습니다.
curator-upload-newer = 새 내보내기 파일 올리기
curator-export = ZIP으로 내려받기
curator-withdraw = 숨기기 또는 삭제
curator-withdraw-lead = 어느 쪽이든 검색, 집계, 지난 대화에 즉시 반영됩니다. 숨긴 항목은 가져오기 뒤에도 숨겨져 있고, 다시 보이게 할 수 있습니다.
curator-hide = 방문자에게 숨기기
curator-show = 방문자에게 보이기
curator-hidden = 숨김
curator-collection-hidden = 이 컬렉션은 방문자에게 숨겨져 있습니다.
curator-delete = 삭제…
curator-delete-confirm = 영구 삭제
curator-delete-collection-warning = “{ $title }”({ $records }) 컬렉션을 사진, 수정 내용과 함께 삭제합니다. 되돌릴 수 없습니다.
curator-unconfirmed = 확인하지 않아 아무것도 삭제하지 않았습니다.

## Records

curator-find = 번호, 제목, 필드로 찾기
curator-only = 표시
curator-only-all = 전체
curator-corrected = 수정됨
curator-correct-lead = 필드의 한 줄이 값 하나입니다. 수정 내용은 다시 가져와도 유지됩니다.
curator-source-says = 원본:
curator-source-blank = (비어 있음)
curator-revert = 되돌리기
curator-revert-field = 되돌리기: { $field }
curator-blank-fields = 빈 필드 ({ $number })
curator-as-visitor = 방문자 화면으로 보기
curator-record-hidden = 이 기록은 방문자에게 숨겨져 있습니다.
curator-delete-record-warning = 이 기록을 사진, 수정 내용과 함께 삭제합니다. 이 기록이 든 자료를 다시 가져오면 되살아나니, 그러지 않으려면 숨기세요.

## Quality

curator-flaw-broken-picture = 사진이 없어졌거나 손상됨
curator-flaw-no-picture = 사진 없음
curator-flaw-same-picture = 다른 기록과 같은 사진
curator-flaw-alike-picture = 다른 기록과 거의 같은 사진
curator-flaw-no-title = 제목 없음
curator-flaw-unread-date = 읽을 수 없는 날짜
curator-flawless = 고칠 것이 없습니다.
curator-uncompared = 모습을 비교하지 않은 사진: { $number }. 먼저 색인되어야 합니다.
curator-more-in-csv = CSV 파일에 { $number }건이 더 있습니다.
curator-download-csv = CSV로 내려받기

## Models

curator-models-lead = 방문자는 이 가운데 어느 것이든 고를 수 있습니다. 제공업체에는 방문자의 메시지와 찾은 기록의 공개 필드가 전송됩니다.
curator-no-models = 설정된 대화 모델이 없습니다. 아래에서 추가하세요.
curator-model-here = CollEX 안에서 실행됨
curator-model-sends = 메시지 전송처: { $host }
curator-is-default = 기본
curator-is-vision = 사진 분석
curator-vision-by = 사진을 분석하는 모델: { $model }
curator-vision-off = 사진을 분석하는 모델이 없습니다.
curator-model-test = 테스트
curator-model-default = 기본으로 설정
curator-model-vision = 사진에 사용
curator-model-remove = 제거
curator-trial-works = 작동합니다. 모델이 응답했고 목록을 검색할 수 있습니다.
curator-trial-sees = 작동합니다. 모델이 테스트 사진을 설명했습니다.
curator-trial-no-tools = 모델이 응답했지만 도구를 호출하지 않았습니다. 목록을 검색하지 못할 수 있습니다.
curator-trial-slow = { $number }초 안에 응답이 없었습니다. 다시 테스트하거나 서버를 확인하세요.
curator-add-model = 모델 추가
curator-key = API 키
curator-key-hint = OpenAI, Anthropic, Gemini, OpenRouter, Groq, xAI, Hugging Face는 키만 있으면 됩니다. 키는 다시 표시되지 않습니다.
curator-model-address = 주소
curator-model-address-hint = 그 밖의 OpenAI 호환 서버용. 예: Ollama는 http://localhost:11434
curator-model-name = 모델 (선택)
curator-model-name-hint = 비워 두면 CollEX가 고릅니다.
curator-add = 추가
curator-model-blank = 키나 주소, 또는 둘 다 붙여 넣으세요.
curator-unknown-key = 알 수 없는 종류의 키입니다. 제공업체 주소와 함께 다시 붙여 넣으세요.
curator-bad-model-address = 주소는 http:// 또는 https://로 시작해야 하고, 비밀번호나 쿼리가 없어야 합니다.

## Uploading

curator-import-title = 컬렉션 가져오기
curator-import-lead = 내보내기 파일과 사진을 그대로 올리세요. 무엇이든 바뀌기 전에 미리 보기가 나옵니다.
curator-files = 파일
curator-files-hint = CSV, Excel, JSON, LIDO, IIIF, Darwin Core, 사진, 또는 이를 담은 ZIP이나 tar.gz.
curator-folder = 폴더 전체
curator-folder-hint = 사진 폴더입니다. 내보내기 파일이 들어 있어도 됩니다. 사진은 파일 이름으로 기록과 연결됩니다.
curator-address = 또는 웹 주소
curator-address-hint = 파일, IIIF 매니페스트나 컬렉션, OAI-PMH 서비스의 주소.
curator-into = 가져올 곳
curator-into-hint = 컬렉션을 고르면 새 내보내기 파일로 업데이트합니다.
curator-into-new = 새 컬렉션
curator-upload = 올리고 미리 보기
curator-upload-limits = 최대 { $megabytes } MB, 파일 { $files }개. 용량이 크면 시간이 걸리니 이 페이지를 열어 두세요.
curator-last-report = 지난 가져오기 보고서
curator-upload-nothing = 파일이나 폴더를 고르거나 웹 주소를 입력하세요.
curator-upload-both = 파일과 웹 주소 가운데 하나만 지정하세요.
curator-upload-too-large = 한 번에 최대 { $megabytes } MB, 파일 { $files }개까지 올릴 수 있습니다. 더 큰 자료는 “collex import” 명령으로 가져오거나 upload_megabytes 설정을 높이세요.
curator-upload-broke-off = 올리기가 중단되었습니다. 다시 시도하세요.
curator-bad-address = 웹 주소는 https:// 또는 http://로 시작합니다.
curator-bad-name = 컬렉션 이름은 500자 이하의 한 줄이어야 하고, 점만으로 이루어질 수 없습니다.
curator-bad-file-name = 파일 이름 “{ $name }”은(는) 쓸 수 없습니다. 이름을 바꾸어 다시 올리세요.
curator-file-twice = 이름이 “{ $name }”인 파일이 둘입니다. 하나를 빼고 다시 올리세요.
curator-disk-full = 서버의 디스크가 가득 찼습니다. 공간을 비우고 다시 시도하세요.
curator-import-busy = 가져오기가 진행 중입니다. 기다리거나 취소하세요.

## The preview

curator-preview-title = 가져오기 전에 확인하세요
curator-preview-lead = CollEX는 원본을 이렇게 읽습니다. 아직 아무것도 가져오지 않았습니다.
curator-name = 컬렉션 이름
curator-name-hint = 웹 주소의 일부가 됩니다. 읽은 형식: { $format }
curator-exists = “{ $name }” 컬렉션이 이미 있어 이번 가져오기로 업데이트됩니다. 따로 두려면 다른 이름을 입력하세요.
curator-skipped = 건너뜀
curator-picture-files = 사진
curator-picture-links = 받아 올 사진
curator-missing-pictures = 찾지 못한 사진
curator-unmatched = 어느 기록과도 맞지 않는 사진
curator-problems = 문제
curator-and-more = 그 밖에 { $number }건.
curator-first-records = 처음 몇 기록
curator-made-ids = 기록을 구별하는 열이 없어 CollEX가 식별자를 만듭니다. 그런 열이 있다면 아래에서 “식별자”로 지정하세요.
curator-columns = 열
curator-columns-lead = 열의 의미를 고치고, 방문자가 보면 안 되는 열을 선택하세요. 선택한 내용은 다음 가져오기에도 적용됩니다.
curator-preview-again = 미리 보기 새로 고침
curator-import-now = 가져오기 ({ $number })
curator-discard = 버리기
curator-role-id = 식별자
curator-role-title = 제목
curator-role-pictures = 사진
curator-role-captions = 사진 설명
curator-role-catalogue_number = 소장품 번호
curator-role-maker = 제작자
curator-role-date = 연대
curator-role-culture = 문화
curator-role-place = 장소
curator-role-material = 재료
curator-role-size = 크기
curator-role-subject = 주제
curator-role-description = 설명
curator-role-identifier = 기타 번호
curator-role-rights = 권리
curator-role-link = 링크
curator-role-other = 기타 필드

## Importing

curator-previewing = 원본을 살펴보는 중
curator-importing = 가져오는 중
curator-working-lead = 이 페이지를 떠나도 작업은 계속됩니다.
curator-step-starting = 시작하는 중
curator-step-unpacking = 압축을 푸는 중
curator-step-surveying = 열을 읽는 중
curator-step-reading = 기록과 사진을 저장하는 중
curator-step-fetching = 사진을 받아 오는 중
curator-step-stopping = 멈추는 중
curator-count-of = { $done } / { $total }
curator-per-second = 초당 { $number }
curator-per-minute = 분당 { $number }
curator-seconds-left = 약 { $number }초 남음
curator-minutes-left = 약 { $number }분 남음
curator-cancel = 취소
curator-continue = 계속
curator-cancelled = 가져오기를 취소했습니다. 이미 저장된 것은 남아 있고, 다시 올리면 나머지가 채워집니다.

## The report

curator-report-title = 가져오기를 마쳤습니다
curator-added = 추가됨
curator-updated = 업데이트됨
curator-unchanged = 변경 없음
curator-deleted = 삭제됨
curator-incomplete = 원본의 일부를 끝까지 읽지 못했습니다. 이유는 아래 문제 목록에 있습니다.
curator-kept-private = 비공개로 유지: { $fields }
curator-unfetched = 아직 받아 올 사진: { $number }. CollEX가 계속 시도하며, 실패한 사진은 품질 보고서에 나옵니다.
curator-chat = 대화 시작하기
curator-prompt = { $title } 컬렉션에 대해 알려 줘
curator-missing = 원본에서 사라진 기록
curator-missing-lead = 이전 가져오기에는 있었지만 이번에는 없는 기록입니다. 삭제하지 않으면 목록에 남습니다.
curator-delete-missing-warning = 이 기록({ $number }건)을 사진, 수정 내용과 함께 삭제합니다. 되돌릴 수 없습니다.
