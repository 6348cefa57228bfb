# Model-translated from the English file.

## Saving

nav-lists = 목록
list-save = 목록에 저장
list-save-record = 목록에 저장: { $title }
list-untitled = 내 목록
list-saved = ‘{ $list }’에 저장함: { $title }
list-saved-already = 이미 ‘{ $list }’에 있음: { $title }
list-unsaved = 저장하지 않음: { $title }
list-open = 목록 열기
list-choose = 목록 선택
list-choose-other = 다른 목록 선택
list-back = 이전 페이지로
list-close = 닫기

## Lists

lists-title = 내 목록
lists-lead = 카드의 책갈피를 누르거나 대화에서 요청해 소장품을 저장하세요. 공유하기 전까지 목록은 비공개입니다.
list-new-title = 새 목록 제목
list-create = 만들기
list-title = 목록 제목
list-empty = 아직 아무것도 없습니다. 카드의 책갈피를 눌러 저장하세요.
list-lesson = 수업 만들기
list-top = 맨 위로
list-up = 위로
list-down = 아래로
list-remove = 빼기
list-note-add = 메모 추가
list-note-edit = 메모 수정
list-delete = 이 목록 삭제
list-delete-warning = 실행 취소할 수 있지만 목록의 공유 링크는 영구히 사라집니다.

## Undoing

list-undo = 실행 취소
list-undone = 취소했습니다.
list-undone-before = 취소했습니다. 그 전: { $change }
list-created = 목록을 만들었습니다.
list-added = 항목을 추가했습니다.
list-removed = 기록을 뺐습니다.
list-annotated = 메모를 바꿨습니다.
list-ordered = 순서를 바꿨습니다.
list-renamed = 목록 이름을 바꿨습니다.
list-deleted = ‘{ $list }’ 목록을 삭제했습니다.

## Read-only links

share = 공유
share-preview = 미리 보기입니다.
share-preview-lead = 지금은 나만 볼 수 있습니다. 링크에는 아래 내용만 표시되며 나중에 추가한 내용은 표시되지 않습니다.
share-publish = 링크 만들기
share-cancel = 취소
share-include-notes = 내 메모 포함
share-omit-notes = 내 메모 제외
share-include-photos = 내 사진 포함
share-omit-photos = 내 사진 제외
share-published = 링크가 준비되었습니다.
share-published-lead = 철회하기 전까지 링크가 있는 누구나 아래 내용을 읽을 수 있습니다.
share-withdraw = 링크 철회
share-with-notes = 메모 포함
share-with-photos = 사진 포함
shares-title = 내 링크
shares-lead = 이 링크가 있는 누구나 읽을 수 있습니다. 링크를 열면 상대가 보는 내용을 확인하고 주소를 복사할 수 있습니다.
shares-none = 공유 중인 항목이 없습니다. 모든 목록과 대화에 공유 버튼이 있습니다.
shared-list = 공유된 목록
shared-chat = 공유된 대화
shared-by-visitor = 방문자가 공유한 내용입니다. 제목, 메모, 질문은 그 방문자가 쓴 것입니다.
shared-copy = 내 목록으로 복사
shared-ask = 직접 질문하기

## Other devices

devices-title = 다른 기기
devices-lead = 비공개 링크로 다른 기기에서도 목록, 대화, 수업을 쓸 수 있습니다. 그 기기에 이미 있는 내용은 합쳐집니다.
devices-link = 다른 기기 연결
devices-link-warning = { $number }분 안에 다른 기기에서 여세요. 한 번만 쓸 수 있습니다. 여기 있는 모든 것이 열리므로 아무에게도 주지 마세요.
devices-linked = 연결된 다른 기기: { $number }
devices-disconnect = 다른 기기 모두 연결 해제
devices-leave = 이 기기 연결 해제
devices-disconnect-hint = 연결을 해제한 기기는 빈 상태가 됩니다. 남은 기기에는 모든 것이 유지됩니다.
devices-confirm-title = 이 기기를 연결할까요?
devices-confirm-lead = 이 기기와 링크를 만든 기기가 같은 목록, 대화, 수업을 갖게 됩니다. 어느 쪽에서도 사라지는 것은 없습니다.
devices-confirm-warning = 직접 만든 링크일 때만 계속하세요. 링크를 만든 사람이 지금과 앞으로의 모든 대화, 사진, 목록을 보게 됩니다.
devices-confirm = 이 기기 연결

## Problems

problem-no-list = 그런 목록이 없습니다. 삭제되었거나 다른 브라우저의 목록일 수 있습니다.
problem-no-entry = 그 기록은 목록에 없습니다. 목록을 다시 여세요.
problem-list-title = 목록 제목을 200자 이내로 입력하세요.
problem-list-note = 메모는 1,000자까지 쓸 수 있습니다. 줄여 주세요.
problem-list-full = 목록에는 기록을 1,000건까지 담을 수 있습니다. 다른 목록을 만드세요.
problem-many-lists = 목록을 더 만들 수 없습니다. 먼저 하나를 삭제하세요.
problem-no-undo = 더는 취소할 수 없습니다. 목록이 바뀌었거나 너무 오래되었습니다. 목록을 다시 여세요.
problem-no-share = 그런 링크가 없습니다. 철회되었을 수 있으니 새 링크를 요청하세요.
problem-many-shares = 링크를 더 만들 수 없습니다. 먼저 하나를 철회하세요.
problem-device-link-spent = 이미 사용했거나 만료된 링크입니다. 목록이 있는 기기에서 새로 만드세요.
problem-device-link-own = 이 기기에는 이미 목록이 있습니다. 다른 기기에서 링크를 여세요.
problem-many-devices = 연결된 기기가 너무 많습니다. 먼저 다른 기기의 연결을 해제하세요.
