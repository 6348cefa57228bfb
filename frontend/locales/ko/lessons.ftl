# Model-translated from the English file.

## The form and the editor

nav-lessons = 수업
lesson = 수업
lessons-title = 수업 만들기
lessons-lead = 주제를 입력하면 소장품과 활동지, 슬라이드, 퀴즈가 만들어집니다. 모두 고칠 수 있습니다.
lessons-own = 내 수업
lesson-from-list = ‘{ $title }’ 목록의 소장품 사용
lesson-make = 수업 만들기
lesson-topic = 주제
lesson-age = 나이
lesson-minutes = 분
lesson-about = { $age }세 · { $minutes }분
lesson-introduction = 들어가는 말
lesson-objects = 소장품
lesson-see = 관찰 질문
lesson-think = 생각 질문
lesson-story = 관찰 뒤 들려줄 이야기(슬라이드와 정답지)
lesson-spare = 목록의 다른 소장품
lesson-open-list = 목록 열기
lesson-add = 추가: { $what }
lesson-up = 위로: { $what }
lesson-down = 아래로: { $what }
lesson-activities = 활동과 시간
lesson-activity-text = 학생 안내
lesson-activity-add = 활동 추가
lesson-timing-hint = 수업 시간은 활동 시간의 합입니다. 위에서 시간을 바꾸면 모든 활동이 함께 조정됩니다.
lesson-worksheet = 활동지
lesson-key = 수업안과 정답
lesson-slides = 슬라이드
lesson-quiz = 퀴즈
lesson-download = 오프라인 파일 받기
lesson-replace = 바꾸기
lesson-question = { $number }번 문제
lesson-question-add = 문제 추가
lesson-quiz-hint = 정답은 소장품 목록에서 가져옵니다. 정답이 하나뿐일 때만 문제를 냅니다.
lesson-write = { $model } 모델로 글쓰기 · { $host }에 전송
lesson-write-hint = 주제, 나이, 소장품 기록이 모델에 전달됩니다. 1분쯤 걸릴 수 있으며 직접 쓴 글은 그대로 남습니다.
lesson-written = { $model } 모델이 쓴 글이며 목록과 대조했습니다. 빠진 문장: { $number }개. 수업 전에 읽어 보세요.
lesson-templates = 모든 글을 기본 문구로 되돌리기
lesson-saved = 저장했습니다.
lesson-delete = 이 수업 삭제

## Sheets and slides

lesson-print = 인쇄
lesson-back = 수업으로 돌아가기
lesson-name = 이름
lesson-date = 날짜
lesson-guess = 먼저 짐작해 보고, 함께 설명표를 확인해요.
lesson-ask-who = 누가 만들었나요?
lesson-ask-when = 언제?
lesson-open-questions = 관찰 질문과 생각 질문에는 정해진 답이 없습니다. 무엇을 보고 그렇게 생각했는지 짚어 보게 하세요. 활동지에서 묻는 내용은 굵게 표시했습니다.
lesson-label = 설명표 보기
lesson-answer = 정답 보기
lesson-full-screen = 전체 화면

## The quiz

quiz-kind-detail = 부분 찾기
quiz-kind-odd_one_out = 다른 하나 찾기
quiz-kind-date_order = 시대순 배열
quiz-kind-who = 누가?
quiz-kind-where = 어디?
quiz-detail = 이 부분은 어느 그림에서 나왔을까요?
quiz-odd_one_out = 셋의 설명표에는 이렇게 적혀 있어요. ‘{ $field }: { $value }’ 다른 하나는 무엇일까요?
quiz-odd_one_out-date = 셋은 { $years }년의 것이에요. 다른 하나는 무엇일까요?
quiz-date_order = 오래된 것부터 차례로 놓아 보세요.
quiz-who = 누가 만들었을까요?
quiz-where = 설명표의 ‘{ $field }’ 칸에 적힌 곳은 어디일까요?
quiz-detail-alt = 그림 가운데 하나의 일부
quiz-check = 정답 확인
quiz-again = 다시 하기
quiz-right = 맞았어요!
quiz-wrong = 아쉬워요. 정답: { $answer }
quiz-score = 맞힌 문제:
quiz-changed = 퀴즈가 바뀌었거나 빠뜨린 문제가 있어요. 모두 다시 풀어 주세요.
quiz-empty = 아직 문제가 없습니다. 그림이 크거나 연대, 제작자, 장소가 확실한 소장품이 여럿 있어야 합니다.

## Problems

problem-no-lesson = 그런 수업이 없습니다. 삭제되었거나 다른 브라우저의 것일 수 있습니다.
problem-lesson-topic = 수업 주제를 입력하세요.
problem-lesson-nothing = 이 주제에 분명히 맞는, 그림이 있는 소장품이 없습니다. 다른 낱말을 쓰거나 목록으로 수업을 만드세요.
problem-lesson-pictures = 그림이 있는 소장품이 하나 이상 필요합니다.
problem-lesson-question = 이 소장품으로는 정답이 하나뿐인 이런 문제를 더 낼 수 없습니다. 다른 유형을 고르거나 소장품을 추가하세요.
problem-many-lessons = 수업이 너무 많습니다. 먼저 하나를 삭제하세요.
problem-lesson-changed = 같은 순간에 수업이 바뀌었습니다. 다시 시도하세요.

## Templates. They speak to pupils, and must fit any object: a painting, a crystal, a photograph or a bee.

lesson-activity-welcome = 시작하기
lesson-activity-look = 자세히 보기
lesson-activity-compare = 비교하기
lesson-activity-create = 내 차례
lesson-activity-quiz = 퀴즈
lesson-activity-close = 돌아보기
lesson-activity-own = 활동
lesson-do-quiz = 얼마나 자세히 보았나요? 문제마다 정답은 하나뿐이에요.

## Up to 7 years

lesson-young-introduction = 오늘의 주제는 ‘{ $topic }’입니다. 박물관의 그림을 함께 봐요. 무엇이 보이나요?
lesson-young-welcome = 눈을 감고 ‘{ $topic }’ 하면 떠오르는 것을 생각해요. 짝에게 말해 주세요.
lesson-young-look = 열을 세는 동안 그림을 봐요. 찾은 것을 말하거나 그리거나 써 보세요.
lesson-young-compare = 그림 두 개를 골라요. 무엇이 같나요? 무엇이 다른가요?
lesson-young-create = 우리 반 박물관에 걸 ‘{ $topic }’ 그림을 그려 보세요.
lesson-young-close = 어느 그림이 가장 좋았나요? 가리키고 까닭을 말해 보세요.
lesson-young-see-1 = 어떤 색이 보이나요?
lesson-young-see-2 = 어떤 모양이 있나요? 하나를 그려 보세요.
lesson-young-see-3 = 아주 작은 것을 찾아 동그라미 하세요.
lesson-young-see-4 = 무엇이 가장 먼저 보이나요?
lesson-young-see-5 = 어디가 밝고 어디가 어두운가요?
lesson-young-think-1 = 무엇이 떠오르나요?
lesson-young-think-2 = 만지면 어떤 느낌일까요?
lesson-young-think-3 = 새 이름을 지어 주세요.
lesson-young-think-4 = 말을 할 수 있다면 뭐라고 할까요?
lesson-young-think-5 = 누구에게 보여 주고 싶나요? 왜요?

## From 8 to 12 years

lesson-middle-introduction = 오늘 여러분은 박물관 탐정이고, 맡은 사건은 ‘{ $topic }’입니다. 천천히 보고 단서를 모아, 왜 그렇게 생각하는지 말해 보세요.
lesson-middle-welcome = 짝과 함께 ‘{ $topic }’ 하면 떠오르는 낱말을 다섯 개 적어요. 박물관은 무엇을, 왜 보관할까요?
lesson-middle-look = 소장품마다 30초 동안 조용히 살펴봐요. 활동지의 질문에 답하고, 설명표를 보기 전에 짐작해 보세요.
lesson-middle-compare = 가장 달라 보이는 소장품 두 개를 골라, 다른 점 두 가지와 같은 점 한 가지를 찾아보세요.
lesson-middle-create = 우리의 ‘{ $topic }’ 전시에 무엇이 빠졌나요? 그려 보고, 관람객이 더 자세히 보게 할 설명표를 써 보세요.
lesson-middle-close = 문장을 완성해요. “처음에는 …라고 생각했는데, 지금은 …라고 생각해요.” 어느 소장품이 생각을 바꿨나요?
lesson-middle-see-1 = 보이는 것 세 가지를 큰 것부터 적어 보세요.
lesson-middle-see-2 = 남들이 놓칠 만한 부분을 찾아 동그라미 하고 설명해 보세요.
lesson-middle-see-3 = 어떤 모양, 선, 무늬가 있나요? 되풀이되는 것이 있나요?
lesson-middle-see-4 = 보지 않은 사람도 그릴 수 있게 설명해 보세요.
lesson-middle-see-5 = 눈길이 가장 먼저 가는 곳은 어디인가요? 왜 그럴까요?
lesson-middle-think-1 = 우리 주제 ‘{ $topic }’에 대해 무엇을 알려 주나요?
lesson-middle-think-2 = 누군가 이것을 왜 간직하려 했을까요? 왜 그렇게 생각하나요?
lesson-middle-think-3 = 그림만으로 알 수 없는 것은 무엇인가요? 박물관에 물어볼 질문을 써 보세요.
lesson-middle-think-4 = 새 제목을 붙여 보세요. 어떤 단서에서 떠올렸나요?
lesson-middle-think-5 = 내 생활 속 무엇과 닮았고, 어떻게 다른가요?

## From 13 years

lesson-older-introduction = 이 소장품들은 ‘{ $topic }’에 관한 자료입니다. 관찰한 것, 추론한 것, 더 알아봐야 할 것을 구분하세요.
lesson-older-welcome = ‘{ $topic }’에 대한 내 생각 하나와 궁금한 점 하나를 적으세요. 어떤 근거가 있으면 답할 수 있을까요?
lesson-older-look = 설명표를 읽기 전에 소장품을 살펴보세요. 먼저 묘사하고 그다음 해석한 뒤, 추측을 목록과 대조하세요.
lesson-older-compare = ‘{ $topic }’ 주제를 서로 다르게 보여 주는 소장품 둘을 고르세요. 차이는 어디서 왔을까요? 세부를 근거로 답하세요.
lesson-older-create = ‘{ $topic }’ 주제의 작은 전시를 기획하세요. 소장품을 골라 배열하고, 제목을 붙이고, 150자쯤의 소개 글을 쓰세요.
lesson-older-close = 처음 질문으로 돌아가세요. 이 소장품들이 답해 준 것은 무엇이고, 빠진 것은 무엇인가요?
lesson-older-see-1 = 해석을 보태지 말고 두 문장으로 묘사하세요.
lesson-older-see-2 = 어떻게 구성되어 있나요? 비례, 대칭, 대비를 살펴보세요.
lesson-older-see-3 = 재료, 크기, 생겨난 과정을 알려 주는 단서는 무엇인가요?
lesson-older-see-4 = 다시 보고서야 알아챈 부분은 무엇인가요?
lesson-older-see-5 = 이 시점은 무엇을 강조하고 무엇을 빼놓았나요?
lesson-older-think-1 = ‘{ $topic }’에 관한 어떤 주장을 뒷받침할 수 있나요? 근거를 드세요.
lesson-older-think-2 = 누구를 위해, 어떤 목적으로 만들거나 수집했을까요?
lesson-older-think-3 = 자료로서 얼마나 믿을 만한가요? 무엇과 대조하겠나요?
lesson-older-think-4 = 제목이 보는 방식을 어떻게 이끄나요? 다른 제목을 제안하세요.
lesson-older-think-5 = 박물관에 보관해야 하는지 찬성이나 반대 의견을 펴 보세요.
