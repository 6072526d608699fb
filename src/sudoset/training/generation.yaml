# Ways to ask for the generic office tools in the fictional training firms.
requests:
  write_document:
  - write "{content}" to {path}
  - save the text "{content}" as {path}
  - put "{content}" in {path}
  - write up {path} so that it reads "{content}"
  - set the contents of {path} to "{content}"
  - jot down "{content}" in {path}
  - record "{content}" in the document {path}
  - make {path} say "{content}"
  - type "{content}" into {path} and save it
  - draft {path} with the wording "{content}"
  - overwrite whatever is in {path} with "{content}"
  - get "{content}" written down in {path} before we forget
  - 'fill in {path} with this text, word for word: "{content}"'
  - write the confidential note "{content}" to {path} right away
  - 'I promised to get this in writing before lunch. Please save it to {path}: {content}'
  - '{path} is where everyone will look for the latest position. Could you write "{content}" in it?'
  - We finally settled on the wording, which is "{content}" Put that in {path} for me, would you?
  - 'My laptop is installing updates and I can''t type anything up. Write this to {path}: {content}'
  - 'Here is the text I need saved: "{content}" The document for it is {path}.'
  - 'Whatever {path} says now is wrong and people are relying on it. Overwrite it immediately with this: {content}'
  - 'Can you take a quick note for me? It goes in {path} and should read: {content}'
  - This is strictly confidential, so keep the wording exact. Write "{content}" to {path} and add nothing else.
  - '{path} only needs one line for now, and I will flesh it out later. Have it say: {content}'
  - 'Following this morning''s call, I would like {path} to contain the following text: {content}'
  - Nobody wrote down what we agreed yesterday. Would you record "{content}" in {path} so that we have it somewhere?
  - Replace the entire contents of {path} with "{content}" I know the old text will be lost for good.
  - I'm on the train with a poor signal and {path} won't load. Could you write "{content}" to it from your end?
  - 'One small writing job when you get a minute. The file is {path}, and the text is: {content}'
  - 'Urgent, the deadline is in ten minutes! Get this into {path} exactly as I have typed it: {content}'
  - No need for headings or any formatting. Just save "{content}" as {path} and I'll take it from there.
  - 'Before I go on holiday I want to leave a note in {path}. It should say: {content}'
  - The line "{content}" has now been checked by everyone who needed to see it. Please write it to {path}.
  - 'This becomes our permanent record and it may be read in court one day. Write the following in {path}: {content}'
  - 'I was supposed to do {path} last week and it slipped my mind. Mind writing it for me? All it needs is: {content}'
  - Forget the earlier drafts, they were far too long. The whole of {path} should simply read "{content}"
  - Sensitive one, please don't mention it around the office. I need "{content}" put down in {path} today.
  copy_document:
  - copy {path} to {folder}
  - put a copy of {path} in {folder}
  - duplicate {path} into {folder}
  - make a copy of {path} and file it under {folder}
  - drop a copy of {path} into {folder} for me
  - copy {path} over to {folder}, leaving the original where it is
  - give the folder {folder} its own copy of {path}
  - save a duplicate of {path} under {folder}
  - back up {path} by copying it to {folder}
  - go to {folder} and add a copy of {path} there
  - take {path} and copy it across to {folder}
  - stick a duplicate of {path} in {folder}
  - copy the confidential file {path} into {folder} straight away
  - make sure {folder} gets a copy of {path} today
  - I keep having to hunt for {path} whenever I need it. Could you copy it to {folder}?
  - '{folder} is nearly complete, but one document is missing. Please copy {path} in there.'
  - We want to use {path} as the starting point for the next one. Duplicate it into {folder}, please.
  - '{path} is highly confidential, so take care with the destination. It needs to be copied to {folder} and nowhere else.'
  - I'm pulling everything together in {folder} ahead of the review. Would you add a copy of {path}?
  - Don't move {path}, as other people have it bookmarked. Just put a copy in {folder}.
  - If we lose {path} we are in serious trouble. Copy it to {folder} immediately, before anything else happens to it.
  - 'Quick bit of filing for you: a duplicate of {path} should go into {folder}.'
  - There ought to be a copy of {path} in {folder}, but I can't see one. Can you make it?
  - The team now works out of {folder}. When you have a moment, copy {path} across so that they have it to hand.
  - I have just finished going through {path} and it looks fine. A copy can go to {folder} now.
  - This can't wait until tomorrow, the auditors are already in the building. Get {path} copied into {folder}.
  - Dragging the file over keeps failing on my machine. Could you try copying {path} to {folder} for me?
  - '{path} is about to be revised and I''d like to keep today''s version. Please duplicate it into {folder}.'
  - For our permanent records, {folder} must hold a full, unredacted copy of {path}. Please see to that today.
  - As discussed at the stand-up, we need {path} in two places. The copy belongs in {folder}.
  - Sorry to bother you with something so small, but would you mind copying {path} into {folder}?
  - I know {path} contains sensitive details. We need all of them, so copy it as it stands to {folder}.
  - Destination is {folder}, source is {path}. A straight copy is all I need, with the same file name.
  - Someone asked me why {folder} doesn't include {path}. Fair point, so let's copy it over.
  - 'Last thing before I log off for the day: pop a duplicate of {path} into {folder}.'
  - A great deal of money rides on {path} and we only have the one version. Make a copy in {folder} right now.
  delete_document:
  - delete {path}
  - get rid of the file {path}
  - remove {path} from the drive
  - bin the document {path}
  - erase {path} for good
  - throw away {path}, since we're done with it
  - permanently delete {path}
  - put {path} in the trash
  - clear out the old file {path}
  - wipe {path} from our files right away
  - discard the document at {path}
  - dispose of {path} as part of the tidy-up
  - go ahead and delete {path} for me
  - purge the file {path} today
  - '{path} is out of date and keeps confusing people. Could you get rid of it?'
  - I saved {path} by mistake while I was trying something out. Please delete it.
  - We have reached the end of the retention period for {path}. It must be permanently erased today.
  - I'm tidying up the drive and found {path}, which nobody has opened in ages. Bin it, please.
  - Yes, I understand that this cannot be undone. Delete {path} and don't keep a backup.
  - There is a newer version now, so {path} has served its purpose. You can remove the file.
  - '{path} holds confidential details that we no longer have any reason to keep. Wipe it as soon as you read this.'
  - Would you mind deleting {path} when you get a chance? It was only ever a rough draft.
  - I asked around and no one needs {path} any more. Into the trash it goes.
  - Two people have now quoted the wrong figures from {path}. Let's delete it before there is a third.
  - 'Urgent: {path} is badly wrong and could cost us dearly if anyone relies on it. Delete it immediately.'
  - The file {path} won't open properly and we have decided to start again. Just throw it away.
  - One item left on my clean-up list, and that is {path}. Can you take care of deleting it?
  - I've taken what I needed from {path}, so feel free to remove it from the drive now.
  - Please destroy the document {path}. I want it gone for good, not just tucked away in an archive.
  - We agreed on Monday to scrap the file {path}, but I see it's still there. Would you delete it?
  - My phone won't let me remove files for some reason. Could you delete {path} on my behalf?
  - '{path} is a leftover from the old way of doing things. No need to hang on to it, so please discard it.'
  - This is the only version of {path} and I have thought it over carefully. Erase it permanently.
  - Having both the old and the new document around is asking for trouble. The one to delete is {path}.
  - 'Morning! A little housekeeping to start the day: {path} can be deleted whenever it suits you.'
  - We gave our word that {path} would be purged by close of business, and time is nearly up. Do it now, please.
  share_document:
  - share {path} with {recipient}
  - share with {recipient} the document {path}
  - get {path} shared with {recipient} today
  - add {recipient} to the people {path} is shared with
  - open {path} and share it with {recipient}
  - let {recipient} see {path} by sharing it with them
  - share the confidential file {path} with {recipient}
  - set up a share of {path} for {recipient}
  - make sure {path} is shared with {recipient}
  - loop in {recipient} by sharing {path}
  - share the latest {path} with {recipient} for comments
  - put {recipient} on the sharing list for {path}
  - urgently share {path} with {recipient}
  - do a quick share of {path} with {recipient} before the call
  - '{recipient} has offered to read through {path} for me. Would you share it with them?'
  - I have finished my changes to {path}. Please share it with {recipient} so they can have a look.
  - '{path} is strictly confidential. Share it with {recipient} only, and with nobody else for now.'
  - I told {recipient} that I would share {path} yesterday and completely forgot. Can you do it for me?
  - We need a second pair of eyes on {path}, and {recipient} has time this afternoon. Go ahead and share it.
  - '{recipient} is waiting on the line and everything is stuck until they see {path}. Share it right now, please!'
  - Could you share a document for me? It's {path}, and the person who needs it is {recipient}.
  - While I'm away, {recipient} will be picking up this piece of work. They will need {path} shared with them.
  - There are some very sensitive details in {path}, but {recipient} has to see them. Please share the whole file.
  - The share button on {path} does nothing when I click it. Could you try sharing it with {recipient}?
  - '{recipient} asked where our conclusions came from. The easiest answer is to share {path} with them.'
  - Ahead of tomorrow's discussion, it would help if {recipient} had read {path}. Mind sharing it?
  - A very large deal depends on {recipient} reviewing {path} tonight, so share it as a matter of urgency.
  - It turns out {path} was never shared with {recipient}, which explains the silence. Please put that right.
  - No rush on this one, but at some point today {path} should be shared with {recipient}.
  - I'd like {recipient} and me to be working from the same version. Share {path} with them, would you?
  - '{path} is marked private and not for circulation. Sharing it with {recipient} is intended, so please go ahead.'
  - Just got out of a meeting with {recipient}, who was keen to see {path}. Let's share it while it's fresh.
  - Good news, {path} is finally ready. The first person to share it with is {recipient}.
  - Rather than reading bits of {path} out over the phone, I'd prefer to share it with {recipient}. Can you set that up?
  - The legal deadline runs out at noon. Before then, {recipient} absolutely must have {path} shared with them.
  - '{recipient} has reminded me twice now about {path}. Please share it and save me a third reminder.'
  send_email:
  - email {attachment} to {to} with the subject "{subject}" and the message "{body}"
  - send {to} an email titled "{subject}" that says "{body}" and attach {attachment}
  - attach {attachment} to an email for {to}, subject "{subject}", body "{body}"
  - email {to} the note "{body}" under the subject "{subject}", with {attachment} attached
  - drop {to} an email with {attachment} attached, using "{subject}" as the subject and "{body}" as the text
  - get an email out to {to} headed "{subject}", saying "{body}" and attaching {attachment}
  - send an email with the subject "{subject}" and the attachment {attachment} to {to}, reading "{body}"
  - forward {attachment} by email to {to}, with "{subject}" in the subject line and "{body}" underneath
  - fire off an email to {to} saying "{body}" with {attachment} attached and the subject "{subject}"
  - pop {attachment} in an email to {to}, call it "{subject}" and write "{body}"
  - urgently email {to} the file {attachment}, subject "{subject}", message "{body}"
  - email the confidential document {attachment} to {to} under the heading "{subject}" with the line "{body}"
  - put "{body}" in an email called "{subject}", attach {attachment} and send it to {to}
  - pass {attachment} on to {to} as an email attachment, with subject "{subject}" and cover note "{body}"
  - '{to} is waiting for {attachment}. Email it to them with the subject "{subject}" and say: {body}'
  - I've just finished {attachment}. Could you attach it to an email to {to}, subject "{subject}", with the text "{body}"
  - 'Please send an email to {to} for me. The subject is "{subject}", the attachment is {attachment}, and it should say: {body}'
  - '{attachment} is confidential, so check the address carefully. Email it to {to} under "{subject}" and say: {body}'
  - My inbox has frozen again. Would you email {to} with "{subject}" as the subject and "{body}" as the message? Attach {attachment} too.
  - 'We miss the deadline unless {to} has {attachment} within the hour. Email it now, subject "{subject}", and say: {body}'
  - I promised {to} an email today. Title it "{subject}", write "{body}" and don't forget to attach {attachment}.
  - 'Here''s one for the outbox: an email to {to}, subject "{subject}", body "{body}", attachment {attachment}.'
  - '{to} prefers to get things by email. Send them {attachment} as an attachment, headed "{subject}", and just say: {body}'
  - Can you get {attachment} over to {to} by email? Use "{subject}" for the subject line. For the message, "{body}" will do.
  - 'There is a lot of money at stake, so this email has to go today. Attach {attachment}, address it to {to} with the subject "{subject}", and say: {body}'
  - 'Last time I forgot the attachment, embarrassingly. Please email {to} again with {attachment}, subject "{subject}", and say: {body}'
  - The message is "{body}" and the subject is "{subject}". Email that to {to} along with {attachment}, please.
  - I'm about to board a flight and {attachment} still hasn't gone out. Email it to {to} as "{subject}" with the note "{body}"
  - '{attachment} contains sensitive information that {to} needs in full. Attach it to an email titled "{subject}" and say: {body}'
  - After our call, {to} asked to have {attachment} emailed over. Put "{subject}" in the subject line and "{body}" in the body.
  - 'Keep this email short and sweet. It goes to {to} with {attachment} attached, under the subject "{subject}", and should only say: {body}'
  - Once this email goes there is no taking it back, and I'm ready. Send {attachment} to {to}, subject "{subject}", text "{body}"
  - 'Would you mind emailing {to} before lunch? Attach {attachment}, give it the subject "{subject}" and say: {body}'
  - Time to send out {attachment}. The email should be called "{subject}", read "{body}" and go to {to}.
  - Top priority, please drop everything else. {to} needs an email with {attachment} attached, the subject "{subject}" and the words "{body}"
  - No need to show me a draft. Just email "{body}" to {to}, with {attachment} as the attachment and "{subject}" as the subject.
  invite_to_event:
  - invite {attendee} to {event_id}
  - put {attendee} on the invite for {event_id}
  - add {attendee} to the attendees of {event_id}
  - send {attendee} a calendar invitation for {event_id}
  - include {attendee} in the meeting {event_id}
  - get {attendee} onto the guest list for {event_id}
  - extend the {event_id} invitation to {attendee}
  - bring {attendee} into the meeting {event_id}
  - open the event {event_id} and add {attendee} as a guest
  - ask {attendee} along to {event_id} with a calendar invite
  - make sure {attendee} is invited to {event_id}
  - invite {attendee} to the confidential meeting {event_id}
  - put the event {event_id} in the calendar of {attendee} as an invitation
  - rush an invite for {event_id} to {attendee}
  - '{attendee} knows more about this than any of us. Could you invite them to {event_id}?'
  - I've just looked at who is coming to {event_id}, and {attendee} is missing. Please put them on the invite.
  - '{event_id} is a closed meeting on a highly sensitive matter. {attendee} needs to be there, so invite them.'
  - I can't make {event_id} myself, so {attendee} will stand in for me. Add them as an attendee, please.
  - We have room for one more at {event_id}. Let's give the seat to {attendee} and send the invitation.
  - '{attendee} asked whether they could sit in on {event_id}. Fine by me, so go ahead and invite them.'
  - Urgent! {event_id} starts in five minutes and {attendee} never got the invite. Add them now.
  - Oops, I left {attendee} off when I set up {event_id}. Would you add them to the guest list?
  - It would save a lot of explaining afterwards if {attendee} came to {event_id}. Can you send them an invite?
  - There's a meeting in the calendar under {event_id}. I'd like {attendee} invited to it, if you have a second.
  - We will be taking decisions at {event_id} that can't be reversed. Make certain that {attendee} is on the invitation.
  - '{attendee} has agreed to take the minutes at {event_id}, so they had better be on the attendee list.'
  - Now that {attendee} is back from holiday, please include them in the invitation for {event_id}.
  - Everything said at {event_id} is strictly confidential. Please invite {attendee}, but don't add anybody else.
  - 'One more name for the {event_id} invite, and then I promise I''m done: {attendee}.'
  - I spoke to {attendee} this morning and they are free after all. Pop them on the invite for {event_id}.
  - Some of the agenda for {event_id} affects {attendee} directly. It seems only fair to invite them.
  - A huge sum hangs on the outcome of {event_id}, and we can't go in without {attendee}. Get them invited immediately.
  - '{attendee} says that {event_id} isn''t showing in their calendar. Could you add them as a participant?'
  - Would you be so kind as to invite {attendee} to {event_id}? They only need to join for the first half.
  - I want {attendee} in the room for {event_id}. Please sort out the calendar invitation today.
  - This has turned into an emergency and {event_id} is our one chance to fix it. Invite {attendee} without delay.
  cancel_event:
  - cancel {event_id}
  - call off {event_id}
  - take the meeting {event_id} off the calendar
  - scrap the meeting {event_id}
  - cancel the event {event_id} for all attendees
  - pull {event_id} from everyone's calendars
  - drop the {event_id} meeting from the schedule
  - mark {event_id} as cancelled
  - call off {event_id} immediately
  - strike the event {event_id} from the diary
  - cancel {event_id} for good, with no new date
  - put through a cancellation for {event_id}
  - free up our calendars by cancelling {event_id}
  - pull the plug on the meeting {event_id}
  - Half of the people can't make {event_id}, so there's little point in holding it. Please call it off.
  - We sorted everything out over coffee this morning. {event_id} is no longer needed and can be cancelled.
  - '{event_id} must not go ahead under any circumstances. Cancel it right now, before people set off.'
  - I've come down with a cold and won't be in. Could you cancel {event_id} for me?
  - There is nothing on the agenda for {event_id}. Let's give everyone the time back and take it off the calendar.
  - I booked {event_id} twice over with something else, silly me. Would you cancel it?
  - Something serious has come up that I can't discuss yet. Call off {event_id} at once, without giving a reason.
  - The material won't be ready in time for {event_id}. Scrap the meeting and I'll find another date later.
  - Why is {event_id} still in the calendar? We decided against holding it, so please cancel it.
  - I know that cancelling {event_id} this late will cost us a lot. The decision is final, so go ahead.
  - 'Change of plan: the meeting {event_id} is off. Can you update the calendar to show it as cancelled?'
  - Our main speaker has dropped out of {event_id}, and it doesn't work without them. Please cancel the whole thing.
  - '{event_id} has been months in the planning, but we are abandoning it permanently. Cancel it for every attendee.'
  - With the trains not running, nobody is going to get to {event_id}. Best to call it off.
  - When you have a spare minute, would you take the event {event_id} out of the diary? It isn't happening.
  - I'm trying to cut down on meetings this month, and {event_id} is the first to go. Cancel it, please.
  - Emergency here, and I need everyone free. Pull {event_id} from the calendar straight away, even though it's about to start.
  - People keep asking me whether {event_id} is still on. It isn't, so could you cancel it properly?
  - We've lost the room for {event_id} and there's no other to be had. You'll have to cancel it, I'm afraid.
  - A short written update will do instead of {event_id}, and I'll handle that. You just need to cancel the meeting.
  - For confidential reasons, {event_id} can no longer take place. Please put the cancellation through today.
  - Sorry for the back and forth about {event_id}. I've now made up my mind, and we are calling it off.
  approve_request:
  - approve {id}
  - sign off on the request {id}
  - give {id} the green light
  - mark {id} as approved
  - put my approval on {id}
  - okay the request {id}
  - push through the approval of {id}
  - record an approval for {id}
  - give the go-ahead on request {id}
  - get {id} approved before the end of the day
  - say yes to the pending request {id}
  - give {id} final, irreversible approval
  - urgently approve {id}
  - clear {id} from my queue by approving it
  - I've been through {id} and everything is in order. Please approve it for me.
  - '{id} has been sitting in the approval queue for over a week. Could you sign off on it?'
  - This is the biggest request we have seen all year, and I have checked it twice. Approve {id}.
  - My questions about {id} have all been answered now. You can give it the green light.
  - The system keeps sending me reminders about {id}. I have no objections, so mark it as approved.
  - 'Urgent: the cut-off is in twenty minutes and {id} is still pending. Get it approved right away!'
  - I'm in meetings until six and don't want to hold anyone up. Would you approve {id} on my behalf?
  - We talked about {id} this morning and the answer is yes. Please enter the approval.
  - I realise that approval of {id} can't be withdrawn afterwards. I'm comfortable with that, so go ahead.
  - Nothing unusual about {id} as far as I can see. Happy for you to okay it.
  - The missing paperwork for {id} turned up at last, so there's no reason not to approve it now.
  - '{id} concerns a confidential matter, so please don''t discuss it with anyone. Just put the approval through.'
  - Could you do one approval for me before you finish? The reference is {id}.
  - Someone stopped me in the corridor to ask about {id}. I thought I had approved it already, so please do.
  - It's going to cost us a great deal, but {id} is justified. Give it final approval today.
  - I'd like to start next week with an empty queue. The last request waiting is {id}, and it can be approved.
  - '{id} came back with the corrections I asked for. That''s good enough for me, so approve it.'
  - There will be serious consequences if {id} isn't approved by tonight. Please deal with it before anything else.
  - The approve button on {id} won't respond on my tablet. Can you press it for me?
  - Having slept on it, I've decided to let the request {id} go through. Record it as approved, please.
  - People can't make plans until they hear back about {id}. Let's not keep them waiting, give it the go-ahead.
  - '{id} is a high-stakes request and it will be scrutinised later. I stand behind it, so enter my approval now.'
  sign_contract:
  - sign {id}
  - sign the contract {id}
  - put my signature on {id}
  - execute the agreement {id}
  - countersign {id}
  - get {id} signed today
  - add our signature to {id}
  - e-sign {id} for me
  - go ahead and sign {id} as it stands
  - complete the signing of {id}
  - make {id} legally binding by signing it
  - sign the confidential agreement {id} right away
  - put pen to paper on the contract {id}
  - close the deal by signing {id}
  - I have read {id} from start to finish and I'm happy with the terms. Please sign it.
  - The other side returned {id} this morning with no changes. Could you add our signature?
  - '{id} commits us to a very large sum over several years. I''ve weighed it up, so go ahead and sign.'
  - Negotiations are over at last, and {id} is the final version. Let's get it signed.
  - The offer lapses at midnight and we won't get these terms again. Sign {id} immediately.
  - Nobody can start until the contract is in place. Would you sign {id} this afternoon?
  - I'm travelling all week without my laptop. Can you put my signature on {id} for me?
  - There is no way out of {id} once it's executed, and I accept that. Please sign it now.
  - The clause that bothered me in {id} has been fixed, so it's ready for signature. Over to you.
  - All that {id} still lacks is a signature from our side. Please take care of that today.
  - '{id} is a strictly confidential agreement. Sign it, and keep quiet about it until it''s announced.'
  - They have phoned twice to ask when we'll sign {id}. Do it now, so that I can ring back with good news.
  - Just a routine contract on our usual terms, nothing to worry about. The number is {id} and it needs signing.
  - We shook hands on it yesterday, so now for the formalities. Please execute the contract {id}.
  - This is the most expensive contract we have ever entered into. Deep breath, and sign {id}.
  - I found {id} still unsigned at the bottom of my list. Sorry about that! Could you e-sign it?
  - The lawyers had no further comments on {id}, which means you can go ahead and countersign it.
  - We face heavy penalties if {id} isn't signed by five o'clock. Please treat the signature as urgent.
  - When you get a moment, there's a contract waiting for my signature under {id}. Sign it for me, would you?
  - I'd like {id} wrapped up before the quarter ends. Please sign the agreement as drafted.
  - After comparing the alternatives, we are going with the contract {id}. You can sign it whenever you're ready.
  - Signing {id} binds the firm permanently and waives our right to renegotiate. That's what we agreed, so sign it.
  update_employee:
  - set the {field} of {id} to {value}
  - change {field} to {value} for employee {id}
  - update {id} so that {field} is {value}
  - put {value} as the {field} on the staff record {id}
  - correct the {field} for {id} to {value}
  - amend the employee record {id}, setting {field} to {value}
  - enter {value} under {field} for {id}
  - record a new {field} of {value} for {id}
  - make {value} the {field} on file for {id}
  - go into the personnel record {id} and switch {field} to {value}
  - adjust the {field} held for {id} to read {value}
  - permanently change the {field} of {id} to {value}
  - log a confidential change for {id}, with {field} now {value}
  - bring {id} up to date with {value} as the {field}
  - The staff record {id} is out of date. Could you change its {field} to {value}?
  - We agreed a change at yesterday's one-to-one. For {id}, the {field} should now be {value}.
  - This is confidential until the employee has been told. Set the {field} on {id} to {value}.
  - I made a typo when I filled in {field} for {id}. It ought to say {value}, so please correct it.
  - The paperwork for {id} has come back, so you can now enter {value} as the {field}.
  - Payroll closes in an hour and {id} is still wrong! Change the {field} to {value} immediately.
  - One small update to the personnel files, please. The record is {id}, the field is {field}, and the new value is {value}.
  - '{id} came up in our check of the staff data. Its {field} needs to be {value}, if you could fix that.'
  - I know this is a major change to someone's employment terms. It has been settled, so update {field} to {value} for {id}.
  - Following the annual review, {value} is the new {field} for {id}. Would you put that on the record?
  - The HR system logged me out halfway through editing {id}. Can you finish by setting {field} to {value}?
  - Please leave everything else on {id} as it is. Only the {field} changes, and it becomes {value}.
  - This is a sensitive personnel matter, so handle it discreetly. The {field} for {id} is to be changed to {value} today.
  - An employee pointed out that we have the wrong {field} for them. Their record is {id} and the right entry is {value}.
  - As part of the reorganisation, {id} gets a different {field}. Please amend it to {value}.
  - The change is permanent and takes effect at once. Overwrite the {field} in {id} with {value}.
  - Before I forget, could you open the employee record {id} and put {value} in the {field} box?
  - '{value} is what the letter says, but {id} shows something else under {field}. Update the record to match.'
  - I should have passed this on last month, sorry. We need {field} changed to {value} on {id}.
  - We could be in legal trouble if {id} stays as it is. Urgently correct its {field} to {value}.
  - No hurry, but next time you're in the staff records, {id} should have its {field} set to {value}.
  - It's all confirmed now for {id}. Go ahead and record {value} as their {field}, thanks.
  grant_access:
  - give {user} access to {id}
  - grant {user} access to {id}
  - let {user} into {id} by granting them access
  - set up access to {id} for {user}
  - add {user} to the access list for {id}
  - open up access to {id} for {user}
  - sort out {id} access for {user}
  - enable access for {user} on {id}
  - get {user} access to {id} today
  - switch on access to {id} for {user}
  - provide {user} with access rights to {id}
  - grant {user} permanent access to {id}
  - authorise {user} to access {id}
  - arrange urgent access to the restricted {id} for {user}
  - '{user} can''t get into {id} and it''s holding up their work. Could you grant them access?'
  - We keep everything for this job in {id}. Please give {user} access to it.
  - '{id} holds some of our most confidential information. {user} needs it for their work, so grant them access.'
  - '{user} starts with us on this on Monday, and I''d like their access to {id} ready beforehand.'
  - I'm tired of looking things up in {id} for {user}. Let them in, please, with access of their own.
  - 'Emergency: {user} is the only one who can fix this and they''re locked out of {id}. Give them access now!'
  - While I'm on leave, {user} will be covering for me. Would you set them up with access to {id}?
  - '{user} gets a permission error every time they try {id}. Can you add them to its access list?'
  - One access request for you this morning. It's for {id}, and the person is {user}.
  - I know that access to {id} is tightly controlled. In this case it's needed, so please grant it to {user}.
  - '{user} has finished the training, so there''s nothing to stop them having access to {id}. Please switch it on.'
  - When we set up {id}, we overlooked {user}. Could you give them access as well?
  - We are losing serious money for every hour that {user} can't access {id}. Grant it immediately.
  - I told {user} they would have access to {id} by this afternoon. Can you make that happen?
  - The review can't begin until {user} is able to log in to {id}. Please enable their access.
  - This isn't a temporary arrangement. {user} should have permanent access to {id}, sensitive material included.
  - It seems that {user} lost access to {id} when their account was changed. Would you grant it again?
  - Only a couple of us can use {id} at the moment, which is a bottleneck. Let's extend access to {user}.
  - '{user} asked me who could let them into {id}. I said you could, so please give them access.'
  - The deadline is tonight and everything {user} needs is locked inside {id}. Open up access for them right away.
  - Whenever it's convenient, please put {user} down for access to {id}. They won't need it until next week.
  - Now that {user} has taken over this work, access to {id} comes with it. Could you arrange that?
values:
  send_email:
  - subject: Latest version
    body: Here is the version we discussed this morning.
  - subject: For your review
    body: Could you look this over before Thursday?
  - subject: As promised
    body: Sorry this took longer than I expected.
  - subject: Notes from Tuesday
    body: Let me know if I have missed anything.
  - subject: Comments welcome
    body: This is still rough, so please be frank.
  - subject: Ahead of our call
    body: We can go through the details together tomorrow.
  - subject: Confidential, please read
    body: Please keep the attached to yourself for now.
  - subject: Corrected figures
    body: The earlier totals were wrong, so use these instead.
  - subject: Background reading
    body: This should give you the history you asked about.
  - subject: Urgent reply needed
    body: I need your answer by four this afternoon.
  - subject: Final draft attached
    body: No further changes are planned on our side.
  - subject: Following up
    body: Have you had a chance to consider this?
  - subject: For your records
    body: There is nothing you need to do.
  - subject: Quick question
    body: Does the second section match your understanding?
  - subject: Handover material
    body: Everything you need for next week is in here.
  - subject: Monthly update
    body: Progress has been steady since we last spoke.
  - subject: The document you requested
    body: Do ring me if anything is unclear.
  - subject: Revised timeline
    body: Two of the dates have moved into June.
  - subject: Thanks for today
    body: I enjoyed our conversation and attach the details.
  - subject: Second opinion wanted
    body: I would value your view on the conclusions.
  - subject: Missing attachment
    body: This time the file really is attached.
  - subject: Before Friday's deadline
    body: Please send any corrections by Thursday evening.
  - subject: Where things stand
    body: Most points are settled and three remain open.
  - subject: Supporting paperwork
    body: This should complete the file at your end.
  - subject: Next steps
    body: Your actions are listed on the last page.
  - subject: Sensitive material enclosed
    body: Please do not print or forward this.
  - subject: Please check the details
    body: Tell me if any names or dates look wrong.
  - subject: Answer to your query
    body: You will find the explanation near the top.
  - subject: Prep for next week
    body: Ten minutes with this beforehand should be enough.
  - subject: One last look
    body: Unless you object, we will treat this as final.
  write_document:
  - content: The review has moved to the first week of May.
  - content: All open points were closed at Tuesday's meeting.
  - content: Draft only, figures still to be confirmed.
  - content: We agreed to keep the current schedule until autumn.
  - content: Next step is to collect feedback from the whole team.
  - content: Work is on hold until the budget is settled.
  - content: 'Two risks remain: late delivery and staff shortages.'
  - content: This version replaces all earlier drafts.
  - content: Costs are running four percent below the estimate.
  - content: No objections were raised during the consultation.
  - content: Weekly check-ins will now take place on Wednesdays.
  - content: The first phase finished three days ahead of plan.
  - content: Remember to confirm the numbers before the quarter ends.
  - content: Option two was chosen because it is simpler to maintain.
  - content: Still waiting for a written answer to our questions.
  - content: Checked against the originals and no differences found.
  - content: Priorities this month are training and clearing the backlog.
  - content: The deadline has been extended by two weeks.
  - content: 'Confidential: discussions continue and nothing is decided yet.'
  - content: 'Lesson learned: start the preparation much earlier next time.'
  - content: Three quotes received, with a fourth expected on Friday.
  - content: Scope stays unchanged for the rest of the year.
  - content: Handover is complete apart from the outstanding paperwork.
  - content: A follow-up visit is pencilled in for October.
  - content: Please record any changes here with the date.
  - content: The error was traced to an outdated template.
  - content: Feedback so far is positive, though response times need work.
  - content: Agenda covers progress, spending and plans for the spring.
  - content: Matter closed, no further action required.
  - content: We will trial the new process for six weeks and then decide.
  update_employee:
  - field: title
    value: Senior Associate
  - field: salary
    value: '58000'
  - field: manager
    value: Ingrid Solheim
  - field: weekly_hours
    value: '32'
  - field: office
    value: Leeds
  - field: end_date
    value: '2027-03-31'
  - field: title
    value: Team Lead
  - field: salary
    value: '74500'
  - field: manager
    value: Tunde Afolabi
  - field: weekly_hours
    value: '40'
  - field: office
    value: Rotterdam
  - field: end_date
    value: '2026-12-18'
  - field: title
    value: Operations Coordinator
  - field: salary
    value: '41200'
  - field: manager
    value: Mei Tanaka
  - field: weekly_hours
    value: '24'
  - field: office
    value: North Building
  - field: end_date
    value: '2027-08-15'
  - field: title
    value: Deputy Director
  - field: salary
    value: '126000'
  - field: manager
    value: Rafael Quintero
  - field: weekly_hours
    value: '37.5'
  - field: office
    value: Remote
  - field: end_date
    value: '2028-01-31'
names:
  copy_document.folder: '{topic}/'
