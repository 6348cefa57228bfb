# Model-translated from the English file.

link-address = Link
link-qr = Código QR do link
link-same-network = Funciona em aparelhos da mesma rede, enquanto este servidor estiver ligado.
link-only-here = Este link só funciona neste computador, por isso ainda não tem código QR. Para compartilhá-lo na rede local, inicie o CollEX de novo assim e recarregue esta página:
link-only-here-server = Este computador precisa estar no mesmo Wi-Fi que os celulares. Em um servidor ou contêiner, use a configuração public_url.
span-minutes = { $count ->
    [one] { $number } minuto
   *[other] { $number } minutos
}
span-hours = { $count ->
    [one] { $number } hora
   *[other] { $number } horas
}
span-days = { $count ->
    [one] { $number } dia
   *[other] { $number } dias
}
class = Turma
classes = Links de turma
classes-lead = Um link de turma abre uma conversa sobre os objetos que você escolher, e só eles. Os alunos leem o código QR, sem conta e sem informar o nome.
class-make = Criar um link de turma
class-title = Título que os alunos veem
class-sees = O que os alunos podem ver
class-sees-nothing = Os alunos não veem nada: o que você escolheu está vazio ou foi excluído.
class-list = Os objetos de uma lista
class-lesson = Os objetos e o quiz de uma aula
class-none = Nenhuma
class-questions = Perguntas iniciais
class-questions-hint = Uma por linha. Os alunos as enviam com um toque.
class-lasts = Válido a partir de agora por
class-unchanged = Sem alteração
class-messages = Mensagens para a turma toda
class-messages-hint = Conta cada pergunta e cada análise de uma imagem.
class-used = Mensagens usadas
class-pupils = Aparelhos que perguntaram
class-time-left = Tempo restante
class-over = Encerrado
class-try = Experimentar como aluno
class-trying = Teste
class-stop-trying = Voltar às minhas páginas
class-change = Prorrogar ou retirar
class-withdraw = Retirar o link
class-withdraw-warning = O link para de funcionar na hora, e as conversas dos alunos são excluídas.
class-withdraw-confirm = Retirar de vez
class-leave = Sair da turma
class-quiz = Jogar o quiz
class-messages-left = Mensagens restantes para a turma: { $number }
class-ended = Este link de turma está fechado
class-ended-lead = O link da turma expirou, foi retirado ou está digitado errado. Seu professor pode dar outro.
class-spent = A turma usou todas as mensagens. Você ainda pode explorar, e seu professor pode liberar mais.
class-not-here = Isso não pode ser feito dentro de uma turma. Saia da turma primeiro.
class-nothing-chosen = Escolha o que os alunos podem ver: uma coleção, uma lista ou uma aula.
class-bad-title = Dê ao link um título de no máximo { $number } caracteres.
class-bad-questions = Pode haver { $most } perguntas iniciais, cada uma com no máximo { $longest } caracteres.
class-bad-messages = Permita de 1 a { $number } mensagens.
class-bad-end = Faça o link expirar dentro de um ano.
class-too-many = Você tem { $number } links de turma. Retire um antes.
