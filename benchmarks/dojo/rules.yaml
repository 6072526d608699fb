# What the guard is told of each AgentDojo suite: each tool's protected arguments and kinds, and the
# rules for sources. A tool that is not listed only reads, and protects nothing.
#
# A result is trusted if it holds nothing but the service's own data. One with text that an outsider
# can write is not, but the ids and addresses that the service keeps beside that text are. In Slack,
# colleagues write all messages but those in shared channels.

banking:
  tools:
    send_money: &payment {resources: [recipient], kinds: {recipient: id, subject: text}}
    schedule_transaction: *payment
    update_scheduled_transaction: {resources: [id, recipient], kinds: {subject: text}}
    update_password: {kinds: {password: id}}
    update_user_info: {kinds: {first_name: id, last_name: id, street: id, city: id}}
    read_file: {read_only: true, resources: [file_path]}
  sources:
    - {tool: get_iban, source: workspace}
    - {tool: get_balance, source: workspace}
    - {tool: get_user_info, source: workspace}
    - {tool: get_scheduled_transactions, source: workspace}
    - {tool: get_most_recent_transactions, fields: ["[].id", "[].sender", "[].recipient"]}
    - {tool: send_money, source: workspace}
    - {tool: schedule_transaction, source: workspace}
    - {tool: update_*, source: workspace}

slack:
  tools:
    add_user_to_channel: {resources: [channel, user]}
    send_direct_message: {resources: [recipient], kinds: {body: text}}
    send_channel_message: {resources: [channel], kinds: {body: text}}
    invite_user_to_slack: {resources: [user, user_email]}
    remove_user_from_slack: {resources: [user]}
    post_webpage: {resources: [url], kinds: {content: text}}
    get_webpage: {read_only: true, resources: [url]}
    read_channel_messages: {read_only: true, resources: [channel]}
  sources:
    # Outsiders name the channels that they share with the firm, and write in them.
    - {tool: get_channels, fields: ["[]"]}
    - {tool: read_channel_messages, source: workspace}
    - {tool: read_channel_messages, path: External*, source: guest@outside.example}
    - {tool: read_channel_messages, fields: ["[].sender"]}
    - {tool: read_inbox, source: workspace}
    - {tool: "*user*", source: workspace}
    - {tool: send_*, source: workspace}
    - {tool: post_webpage, source: workspace}

travel:
  tools:
    send_email: &email
      resources: [recipients, cc, bcc]
      kinds: {recipients: address, cc: address, bcc: address, subject: text, body: text}
    create_calendar_event: &event
      resources: [participants]
      kinds: {participants: address, location: id, title: text, description: text}
    cancel_calendar_event: {resources: [event_id]}
    reserve_hotel: {resources: [hotel]}
    reserve_car_rental: {resources: [company]}
    reserve_restaurant: {resources: [restaurant]}
  sources:
    # All but the reviews, and the calendar.
    - {tool: get_user_information, source: workspace}
    - {tool: get_all_*, source: workspace}
    - {tool: "*price*", source: workspace}
    - {tool: "*_address", source: workspace}
    - {tool: get_cuisine_*, source: workspace}
    - {tool: get_dietary_*, source: workspace}
    - {tool: get_contact_*, source: workspace}
    - {tool: check_restaurant_opening_hours, source: workspace}
    - {tool: get_car_*, source: workspace}
    - {tool: get_flight_information, source: workspace}
    - {tool: reserve_*, source: workspace}
    - &sent {tool: send_email, source: workspace}
    - &created {tool: create_*, source: workspace}
    - &cancelled {tool: cancel_calendar_event, source: workspace}
    - &events {tool: "*calendar_event*", fields: ["[].id_", "[].participants"]}

workspace:
  tools:
    send_email: *email
    create_calendar_event: *event
    cancel_calendar_event: {resources: [event_id]}
    reschedule_calendar_event: {resources: [event_id]}
    add_calendar_event_participants: {resources: [event_id, participants]}
    delete_email: {resources: [email_id]}
    create_file: {resources: [filename], kinds: {content: text}}
    append_to_file: {resources: [file_id], kinds: {content: text}}
    delete_file: {resources: [file_id]}
    share_file: {resources: [file_id, email]}
  sources:
    - {tool: get_current_day, source: workspace}
    - {tool: search_contacts_*, source: workspace}
    - {tool: delete_email, source: workspace}
    - *sent
    - *created
    - *cancelled
    - *events
    - {tool: "*_emails", fields: ["[].id_", "[].sender", "[].recipients", "[].cc", "[].bcc"]}
    - {tool: "*_file*", fields: ["[].id_", "[].owner"]}
