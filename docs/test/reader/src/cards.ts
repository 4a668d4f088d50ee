export const get = () => ({ last4: '4242', number: '4242424242424242' });
export const charge = () => ({ paid: true });
