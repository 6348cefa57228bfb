## The form and the editor

nav-lessons = Lessons
lesson = Lesson
lessons-title = Make a lesson
lessons-lead = Name a topic. You get objects from the collections, a worksheet, slides and a quiz, all yours to edit.
lessons-own = Your lessons
lesson-from-list = With the objects of the list “{ $title }”
lesson-make = Make the lesson
lesson-topic = Topic
lesson-age = Age
lesson-minutes = Minutes
lesson-about = Age { $age } · { $minutes } minutes
lesson-introduction = Introduction
lesson-objects = Objects
lesson-see = A question for looking
lesson-think = A question for thinking
lesson-story = To tell afterwards (on the slide and in the key)
lesson-spare = More from the list
lesson-open-list = Open the list
lesson-add = Add: { $what }
lesson-up = Move up: { $what }
lesson-down = Move down: { $what }
lesson-activities = Activities and timing
lesson-activity-text = What pupils are told
lesson-activity-add = Add an activity
lesson-timing-hint = The lesson is as long as its activities. Change its minutes at the top to stretch or shorten them all.
lesson-worksheet = Worksheet
lesson-key = Plan and answer key
lesson-slides = Slides
lesson-quiz = Quiz
lesson-download = Download for offline use
lesson-replace = Replace
lesson-question = Question { $number }
lesson-question-add = Add a question
lesson-quiz-hint = The answers come from the catalogue. A question is asked only where exactly one choice is right.
lesson-write = Have { $model } write the text · sends to { $host }
lesson-write-hint = The model gets the topic, the age and the objects’ catalogue entries. It can take a minute. What you have written stays.
lesson-written = Text by { $model }, checked against the catalogue. Sentences left out: { $number }. Read it before you teach.
lesson-templates = Replace all text with the templates
lesson-saved = Saved.
lesson-delete = Delete this lesson

## Sheets and slides

lesson-print = Print
lesson-back = Back to the lesson
lesson-name = Name
lesson-date = Date
lesson-guess = Guess first. Then check the label together.
lesson-ask-who = Who made it?
lesson-ask-when = When?
lesson-open-questions = The questions for looking and thinking have no single right answer: ask pupils to point to what makes them say so. The facts that the worksheet asks for are in bold.
lesson-label = Show the label
lesson-answer = Show the answer
lesson-full-screen = Full screen

## The quiz

quiz-kind-detail = Match the detail
quiz-kind-odd_one_out = Odd one out
quiz-kind-date_order = Date order
quiz-kind-who = Who?
quiz-kind-where = Where?
quiz-detail = Which picture is this detail from?
quiz-odd_one_out = Three of these have “{ $field }: { $value }” on their label. Which is the odd one out?
quiz-odd_one_out-date = Three of these are from the years { $years }. Which is the odd one out?
quiz-date_order = Put these in order, from the oldest to the newest.
quiz-who = Who made this?
quiz-where = Which place is on its label, under “{ $field }”?
quiz-detail-alt = A detail of one of the pictures
quiz-check = Check my answers
quiz-again = Play again
quiz-right = Right!
quiz-wrong = Not quite. The answer is: { $answer }
quiz-score = Right answers:
quiz-changed = The quiz has changed, or a question was left out. Please answer all of them again.
quiz-empty = This quiz has no questions yet. They need several objects with large pictures, or with certain dates, makers or places.

## Problems

problem-no-lesson = There is no such lesson. It may have been deleted, or belong to another browser.
problem-lesson-topic = Give the lesson a topic.
problem-lesson-nothing = Nothing with a picture clearly fits this topic. Try other words, or save objects to a list and make the lesson from that.
problem-lesson-pictures = A lesson needs at least one object with a picture.
problem-lesson-question = These objects allow no further such question with exactly one right answer. Try another kind, or add objects.
problem-many-lessons = You have too many lessons. Delete one first.
problem-lesson-changed = The lesson was changed at the same moment. Try again.

## Templates. They speak to pupils, and must fit any object: a painting, a crystal, a photograph or a bee.

lesson-activity-welcome = Warm up
lesson-activity-look = Look closely
lesson-activity-compare = Compare
lesson-activity-create = Your turn
lesson-activity-quiz = Quiz
lesson-activity-close = Look back
lesson-activity-own = Activity
lesson-do-quiz = How closely did you look? Every question has just one right answer.

## Up to 7 years

lesson-young-introduction = Today is all about “{ $topic }”. Let’s look at some pictures from a museum. What can you spot?
lesson-young-welcome = Close your eyes and think of “{ $topic }”. What do you see? Tell the child next to you.
lesson-young-look = Look at each picture while we count to ten. Then say, draw or write what you found.
lesson-young-compare = Pick two pictures. What is the same? What is different?
lesson-young-create = Draw your own picture of “{ $topic }” for our class museum.
lesson-young-close = Which picture did you like best? Point to it and tell us why.
lesson-young-see-1 = Which colours can you see?
lesson-young-see-2 = Which shapes can you find? Draw one.
lesson-young-see-3 = Find something tiny. Put a ring round it.
lesson-young-see-4 = What do you see first?
lesson-young-see-5 = Where is it light? Where is it dark?
lesson-young-think-1 = What does it remind you of?
lesson-young-think-2 = How would it feel to touch?
lesson-young-think-3 = Give it a new name.
lesson-young-think-4 = If it could talk, what would it say?
lesson-young-think-5 = Who would you show it to? Why?

## From 8 to 12 years

lesson-middle-introduction = Today you are a museum detective, and your case is “{ $topic }”. Look slowly, collect clues, and always say what makes you think so.
lesson-middle-welcome = With a partner, list five words that come to mind for “{ $topic }”. What might a museum keep about it, and why?
lesson-middle-look = Look at each object in silence for half a minute. Answer its questions on your worksheet, and make your guesses before we show the label.
lesson-middle-compare = Choose the two objects that seem most different. Find two differences, and one thing that they share.
lesson-middle-create = What is missing from our exhibition on “{ $topic }”? Draw it, and write a label that makes visitors look closer.
lesson-middle-close = Finish this sentence: “At first I thought …, but now I think …”. Which object changed your mind?
lesson-middle-see-1 = Write down three things that you can see. Start with the biggest.
lesson-middle-see-2 = Find a detail that others might miss. Circle it and describe it.
lesson-middle-see-3 = Which shapes, lines or patterns can you find? Do any repeat?
lesson-middle-see-4 = Describe it so that someone who cannot see it could draw it.
lesson-middle-see-5 = Where does your eye go first? What draws it there?
lesson-middle-think-1 = What does it tell you about our topic, “{ $topic }”?
lesson-middle-think-2 = Why might someone have wanted to keep this? What makes you say so?
lesson-middle-think-3 = What can the picture not tell you? Write a question for the museum.
lesson-middle-think-4 = Give it a new title. Which clue gave you the idea?
lesson-middle-think-5 = How is it like something from your own life, and how is it different?

## From 13 years

lesson-older-introduction = These objects are your sources on “{ $topic }”. Keep apart what you observe, what you infer, and what you would have to find out.
lesson-older-welcome = Write down one thing that you believe about “{ $topic }”, and one open question. What evidence could settle it?
lesson-older-look = Study each object before you read its label. Describe first, then interpret. Afterwards, check your estimates against the catalogue.
lesson-older-compare = Choose two objects that show “{ $topic }” in different ways. What might explain the difference? Support your answer with details.
lesson-older-create = Plan a small exhibition on “{ $topic }”. Choose and order the objects, give it a title, and write a wall text of about 60 words.
lesson-older-close = Go back to your opening question. What did these objects answer, and what is missing from this selection?
lesson-older-see-1 = Describe it in two sentences, without any interpretation.
lesson-older-see-2 = How is it structured? Note its proportions, symmetry and contrasts.
lesson-older-see-3 = Which clues point to its material, its size or how it came about?
lesson-older-see-4 = Which detail did you notice only at a second look?
lesson-older-see-5 = What does this view emphasise, and what does it leave out?
lesson-older-think-1 = What claim about “{ $topic }” could it support? Name your evidence.
lesson-older-think-2 = For whom, and for what purpose, might it have been made or collected?
lesson-older-think-3 = How reliable is it as a source? What would you check it against?
lesson-older-think-4 = How does its title steer what you see? Suggest another one.
lesson-older-think-5 = Argue for or against keeping it in a museum.
