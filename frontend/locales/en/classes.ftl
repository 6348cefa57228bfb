link-address = Link
link-qr = QR code of the link
link-same-network = It works on devices in the same network, while this server is running.
link-only-here = This link works only on this computer, so it has no QR code yet. To share it on the local network, start CollEX again like this and reload this page:
link-only-here-server = This computer must be in the same Wi-Fi as the phones. On a server or in a container, give the setting public_url instead.
span-minutes = { $count ->
    [one] { $number } minute
   *[other] { $number } minutes
}
span-hours = { $count ->
    [one] { $number } hour
   *[other] { $number } hours
}
span-days = { $count ->
    [one] { $number } day
   *[other] { $number } days
}
class = Class
classes = Class links
classes-lead = A class link opens a chat about the objects that you choose, and no others. Pupils scan its QR code; they need no account and give no name.
class-make = Make a class link
class-title = Title, as pupils see it
class-sees = What pupils can see
class-sees-nothing = Pupils can see nothing: what you chose is empty or has been deleted.
class-list = The objects of a list
class-lesson = The objects and quiz of a lesson
class-none = None
class-questions = Starter questions
class-questions-hint = One on each line. Pupils ask them with a tap.
class-lasts = Works from now for
class-unchanged = No change
class-messages = Messages for the whole class
class-messages-hint = Each question counts, and each look at a picture.
class-used = Messages used
class-pupils = Devices that have asked
class-time-left = Time left
class-over = Ended
class-try = Try it as a pupil
class-trying = Trying
class-stop-trying = Back to my pages
class-change = Extend or withdraw
class-withdraw = Withdraw the link
class-withdraw-warning = The link stops working at once, and the pupils’ chats are deleted.
class-withdraw-confirm = Withdraw it for good
class-leave = Leave the class
class-quiz = Play the quiz
class-messages-left = Messages left for the class: { $number }
class-ended = This class link is closed
class-ended-lead = The class link has ended, was withdrawn or is mistyped. Your teacher can give you one that works.
class-spent = The class has used all its messages. You can still explore, and your teacher can allow more.
class-not-here = That cannot be done within a class. Leave the class first.
class-nothing-chosen = Choose what pupils can see: a collection, a list or a lesson.
class-bad-title = Give the link a title of at most { $number } characters.
class-bad-questions = There can be { $most } starter questions, each of at most { $longest } characters.
class-bad-messages = Allow from 1 to { $number } messages.
class-bad-end = Let the link end within the next year.
class-too-many = You have { $number } class links. Withdraw one first.
