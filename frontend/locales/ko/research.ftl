# Model-translated from ../en/research.ftl.

export-menu = 내보내기
export-csv = 스프레드시트용
export-json = 프로그램용
export-bibtex = LaTeX용
export-ris = Zotero, EndNote, Citavi용
export-csl = Zotero, Pandoc용
export-iiif = Mirador 같은 뷰어용
export-listed = 나열된 모든 기록을 내보냅니다: { $number }건.
export-worded = 이 단어가 있는 모든 기록을 내보냅니다: { $number }건. 닮기만 한 기록은 제외됩니다.
export-alike = 가장 닮은 기록만 최대 { $number }건 내보냅니다. 추정일 뿐 완전한 목록이 아닙니다.
export-note = 메모
problem-export-empty = 내보낼 것이 없습니다. IIIF 매니페스트에는 기록이 하나 이상 필요합니다.

rights-and-credit = 권리와 출처 표시
at-source = 원본에서 보기
cite-record = 이 기록 인용하기
cite-accessed = { $date } 접속
copy-button = 복사
copy-done = 복사했습니다.
zoom = 확대
zoom-fit = 맞춤
zoom-scroll = 배율을 고른 뒤 스크롤하세요. 화살표 키로 그림을 움직입니다.
zoom-keys = 끌거나 화살표 키로 움직이세요. 두 번 클릭하거나 +와 −를 눌러 확대하고 축소합니다.

answer-ready = 답변이 완료되었습니다.
trail = 조사 경로
trail-about = 대화 마지막 사용 { $updated }, 내보낸 날짜 { $date }. 총계는 질문 당시의 수치입니다. 링크는 현재 목록에서 검색을 다시 실행합니다.
trail-again = 이 검색 다시 실행
trail-no-link = 링크 없음: 이 검색에는 사진이나 더 이상 볼 수 없는 항목이 쓰였습니다.
trail-no-total = 닮은 기록, 정확한 총계 없음
trail-shown = 표시됨
trail-records = 사용한 기록
