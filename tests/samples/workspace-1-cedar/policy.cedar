@id("look-up")
@doc("Anyone may look up orders and read documents.")
permit (principal, action == Action::"read", resource);

@id("own-orders")
@doc("A customer may cancel or refund an order only if they are its `customer`.")
permit (principal in Group::"customers", action in [Action::"cancel_order", Action::"refund_order"], resource)
when { resource.customer == principal };

@id("support")
@doc("Members of the support group may cancel or refund any order.")
permit (principal in Group::"support", action in [Action::"cancel_order", Action::"refund_order"], resource);

@id("refund-limit")
@doc("No refund may be larger than the session's refund_limit.")
forbid (principal, action == Action::"refund_order", resource)
when { context.amount > principal.refund_limit };

@id("disputed")
@doc("Nobody may cancel or refund an order that is `disputed`.")
forbid (principal, action in [Action::"cancel_order", Action::"refund_order"], resource)
when { resource has disputed && resource.disputed };
