# Model-translated from the English file.

usage = 이용 현황
usage-period = 기간
usage-days = { $number }일
usage-chats = 대화
usage-questions = 질문
usage-searches = 검색
usage-missed = 결과 없음
usage-tokens = 토큰
usage-paid = 유료 모델이 오늘 토큰 { $cap }개 중 { $used }개를 사용했습니다. 대화 밖에서 쓴 양도 포함됩니다.
usage-by-day = 일별 현황(UTC)
usage-day = 날짜
usage-missed-title = 결과가 없었던 검색
usage-kept = 검색어는 누가 검색했는지 없이 { $number }일 동안 보관됩니다.
usage-not-kept = 여기서는 검색어를 보관하지 않습니다(missed_search_days가 0입니다).
usage-none-missed = 아직 없습니다.
usage-narrowed = 필터를 쓴 경우에만
usage-clear-warning = 이 검색들의 검색어가 모두 삭제됩니다. 일별 집계는 남습니다.
curator-done-searches-cleared = 검색어를 삭제했습니다.

api = API
